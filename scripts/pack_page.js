// Compresses the WebAssembly inside a page that Emscripten has written. app/web/unpack.js undoes it.

const {Buffer} = require('buffer');
const fs = require('fs');
const {argv} = require('process');
const zlib = require('zlib');

const file = argv[2];
const page = fs.readFileSync(file, 'utf8');
const start = page.indexOf('AGFzbQ'); // The magic number of WebAssembly, in base64.
if (start < 0) {
    throw new Error(`${file} holds no WebAssembly`);
}
const end = start + page.slice(start).search(/['"]/);
const packed = zlib.gzipSync(Buffer.from(page.slice(start, end), 'base64'), {level: 9});
fs.writeFileSync(file, page.slice(0, start) + packed.toString('base64') + page.slice(end));
