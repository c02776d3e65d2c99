// What the tests in Chromium share.

const assert = require('node:assert/strict');
const {after, before, test} = require('node:test');
const {EditorPage, address, launch, pageFile} = require('./editor_page.js');

const room = {
    version: 1,
    title: 'A room',
    tile: [32, 32],
    grid: ['#########',
           '#.......#',
           '#.......#',
           '#.......#',
           '#########'],
    box: {x: 36, y: 100, w: 24, h: 24},
    lanes: ['edge-scan'],
    moves: [{dx: 20, frames: 4}],
};

let browser;
before(async () => { browser = await launch(); });
after(() => browser.close());

/** A test with a browser profile of its own, which fails on any console error or network request. */
function editorTest(name, body, {locks = true, ...options} = {}) {
    test(name, async () => {
        const context = await browser.newContext({
            viewport: {width: 1280, height: 720}, permissions: ['clipboard-read', 'clipboard-write'], ...options});
        context.setDefaultTimeout(120000);
        const problems = [];
        const home = locks ? address : 'http://localhost/tileprobe.html';
        if (!locks) { // As over plain HTTP. The address is answered from the file, and reaches no server.
            await context.route(home, route => route.fulfill({path: pageFile}));
            await context.addInitScript(() => { delete Navigator.prototype.locks; });
        }
        try {
            await body(async fragment => (await EditorPage.open(context, problems, fragment, home)).settle());
        } finally {
            await context.close();
            assert.deepEqual(problems, []);
        }
    });
}

module.exports = {editorTest, room, sharedBrowser: () => browser};
