// Loads a user's JavaScript file, and answers tileprobe's questions with its move().
// docs/programs.md describes the protocol.
'use strict';

// `node -e` runs this as a script, so without the block its names would be the user's globals.
{
    const fs = require('node:fs');
    const {spawnSync} = require('node:child_process');
    const modules = require('node:module');
    const paths = require('node:path');
    const {StringDecoder} = require('node:string_decoder');
    const {pathToFileURL} = require('node:url');
    const util = require('node:util');
    const vm = require('node:vm');
    const {Worker} = require('node:worker_threads');

    const secondsToLoad = 20;
    const secondsAFrame = 2;
    const mostEvents = 20_000;
    const file = process.argv[1];
    const url = pathToFileURL(file).href;
    const source = fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '').replace(/^#!/, '//');
    const lines = source.trimEnd().split('\n');
    const lineOfMove = source.slice(0, Math.max(0, source.search(/function\s+move\b|\bmove\s*=/))).split('\n').length;
    const deadline = new Float64Array(new SharedArrayBuffer(8));

    let head = {tileprobe: 1}; // What an answer begins with.
    let tracing = false;
    let events = 0;
    let unsent = '';

    const send = message => {
        unsent += `${JSON.stringify(message)}\n`;
    };

    /** Repeats a read or a write for as long as the stream is not ready. */
    const patiently = work => {
        for (;;) {
            try {
                return work();
            } catch (error) {
                if (error.code !== 'EAGAIN') throw error;
                Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
            }
        }
    };

    const flush = () => {
        const bytes = Buffer.from(unsent);
        unsent = '';
        for (let done = 0; done < bytes.length;) done += patiently(() => fs.writeSync(1, bytes, done));
    };

    /** The innermost line of the user's file in a stack trace, and any place in another file that is further in. */
    const placeIn = stack => {
        const places =
            [...String(stack).matchAll(/^(?:\s+at (?:.*?\()?)?((?:file:|\/|[A-Z]:\\).*?):(\d+)(?::\d+\)?)?$/gm)];
        const own = places.find(place => place[1] === file || place[1] === url);
        const other = places[0] && places[0] !== own ? ` (in ${paths.basename(places[0][1])}:${places[0][2]})` : '';
        return {line: own ? Number(own[2]) : lineOfMove, other};
    };

    const failure = error => {
        const {line, other} = placeIn(error?.stack);
        const text =
            error instanceof Error ? String(error).split('\nRequire stack')[0] : `it threw ${util.inspect(error)}`;
        // A missing `import` has no place in the stack, and the end of the file is in the line that is added to it.
        const missing = error?.code === 'ERR_MODULE_NOT_FOUND' && paths.basename(error.message.split("'")[1] ?? '');
        const importedAt = missing && lines.findIndex(each => /import|from/.test(each) && each.includes(missing)) + 1;
        return {error: text + other, line: importedAt || Math.min(line, lines.length)};
    };

    const event = message => {
        if (tracing && ++events <= mostEvents) {
            send({during: head.answer, line: placeIn(new Error().stack).line, ...message});
        }
    };

    /** Another thread has the debugger interrupt code that takes too long, to say where it was. */
    const startWatching = () => {
        globalThis[Symbol.for('tileprobe')] = () => {
            const {line, other} = placeIn(new Error().stack);
            const cause = head.answer ? `still running after ${secondsAFrame} seconds; is this loop endless?`
                : `still loading after ${secondsToLoad} seconds; start the game only if require.main === module`;
            send({...head, error: cause + other, line, fatal: true});
            flush();
        };
        deadline[0] = Date.now() + secondsToLoad * 1000;
        new Worker(`const {workerData: deadline} = require('node:worker_threads');
            setInterval(() => {
                if (Date.now() < deadline[0]) return;
                deadline[0] = Infinity;
                const session = new (require('node:inspector').Session)();
                session.connectToMainThread();
                session.post('Runtime.evaluate', {expression: 'globalThis[Symbol.for("tileprobe")]()'});
            }, 100);`, {eval: true, workerData: deadline, stdout: true, stderr: true}).unref();
    };

    const pieceOf = (oneWay, corners, x, y) => {
        const xs = corners.filter((_, index) => index % 2 === 0).map(each => x + each);
        const ys = corners.filter((_, index) => index % 2 === 1).map(each => y + each);
        const [left, top] = [Math.min(...xs), Math.min(...ys)];
        return {x: left, y: top, w: Math.max(...xs) - left, h: Math.max(...ys) - top, one_way: oneWay === 1,
            points: xs.map((at, index) => ({x: at, y: ys[index]}))};
    };

    /** The grid for the user's code. It counts its reads in `seen`, and notes there what the question lacks. */
    const gridOf = (question, whole, seen) => {
        const [tileW, tileH] = question.tile;
        const [firstCol, firstRow, cols, rows] = question.window;
        const require = (left, top, right, bottom) => {
            if (left < firstCol || top < firstRow || right >= firstCol + cols || bottom >= firstRow + rows) {
                seen.needs = [left, top, right, bottom].map(each => Math.max(-(2 ** 31), Math.min(each, 2 ** 31)));
                throw new RangeError('beyond the cells at hand');
            }
        };
        const read = (col, row) => {
            if (!Number.isInteger(col) || !Number.isInteger(row)) {
                throw new TypeError(`the grid was asked for the cell (${col}, ${row}); ` +
                    'round it first, as with Math.floor');
            }
            require(col, row, col, row);
            ++seen.reads;
            if (tracing) event({read: [col, row]});
            return question.cell((row - firstRow) * cols + col - firstCol);
        };
        const pieces = (col, row) => {
            const kind = read(col, row);
            return whole().pieces.filter(each => each[0] === kind)
                .map(each => pieceOf(each[1], each.slice(2), col * tileW, row * tileH));
        };
        const bodies = (x, y, w, h) => {
            if (!whole().all_bodies) {
                require(...[x / tileW, y / tileH, (x + w) / tileW, (y + h) / tileH].map(Math.floor));
            }
            return whole().bodies
                .map(([dx, dy, oneWay, ...corners], index) =>
                    ({...pieceOf(oneWay, corners, 0, 0), dx, dy, name: whole().names[index]}))
                .filter(body => body.x + Math.min(body.dx, 0) <= x + w && x <= body.x + body.w + Math.max(body.dx, 0) &&
                    body.y + Math.min(body.dy, 0) <= y + h && y <= body.y + body.h + Math.max(body.dy, 0));
        };
        return {tile_w: tileW, tile_h: tileH, drop: question.drop, solid: (col, row) => read(col, row) !== 0,
            kind: (col, row) => [...whole().kinds][read(col, row)], pieces, bodies};
    };

    const checkState = (name, value) => {
        if (Array.isArray(value) || value?.constructor === Object) {
            for (const key in value) checkState(`${name}.${key}`, value[key]);
        } else if (!Number.isFinite(value) && !['boolean', 'string'].includes(typeof value) && value != null) {
            throw new TypeError(`${name} is ${util.inspect(value)}; a state holds finite numbers, booleans, strings, ` +
                'arrays and plain objects');
        }
    };

    const outcomeOf = (result, state) => {
        if (!Array.isArray(result) || result.length < 2 || result.length > 5) {
            throw new TypeError(`move must return [x, y], and up to three booleans, ` +
                `but it returned ${util.inspect(result)}`);
        }
        const [x, y, ...flags] = result;
        const wrong = [x, y].findIndex(value => typeof value !== 'number' || !(Math.abs(value) <= 1e9));
        if (wrong >= 0) {
            throw new RangeError(`move returned ${'xy'[wrong]} = ${util.inspect(result[wrong])}, ` +
                'and coordinates must be numbers within \u00b11e9');
        }
        checkState('state', state);
        const [blockedX, blockedY, ground] = flags.map(flag => flag == null ? undefined : Boolean(flag));
        const kept = Object.keys(state).length > 0 ? state : undefined;
        return {x, y, blocked_x: blockedX, blocked_y: blockedY, ground, state: kept};
    };

    const answer = (move, line) => {
        // Parsing is most of the time that this takes, so all from the cells on is left until it is asked for.
        const cellsAt = line.indexOf(',"cells":[');
        const question = JSON.parse(`${line.slice(0, cellsAt)}}`);
        let parsed;
        const whole = () => parsed ??= JSON.parse(line);
        const first = cellsAt + ',"cells":['.length;
        const areDigits = line[first + 2 * question.window[2] * question.window[3] - 1] === ']';
        question.cell = index => areDigits ? Number(line[first + 2 * index]) : whole().cells[index];
        const state = line.endsWith('"names":[],"state":{}}') ? {} : whole().state;
        head = {answer: question.ask};
        tracing = question.trace;
        events = 0;
        const seen = {answer: question.ask, reads: 0, line: tracing ? lineOfMove : undefined};
        const [x, y, w, h] = question.box;
        try {
            const grid = gridOf(question, whole, seen);
            const result = move({x, y, w, h}, question.move[0], question.move[1], grid, state);
            return Object.assign(seen, outcomeOf(result, state));
        } catch (error) {
            return Object.assign(seen, failure(error));
        }
    };

    // The function needs no export, since a line that hands it over is added to the file.
    const ownMove = 'typeof move === "function" ? move';

    const loadCommonJs = () => {
        const own = {exports: {}};
        const run = vm.compileFunction(`${source}\n;return ${ownMove} : module.exports.move ?? module.exports;`,
            ['require', 'module', 'exports', '__filename', '__dirname'], {filename: file});
        return run(modules.createRequire(file), own, own.exports, file, paths.dirname(file));
    };

    const loadModule = async () => {
        const check =
            spawnSync(process.execPath, ['--check', '--input-type=module'], {input: source, encoding: 'utf8'});
        const [, line, message] = /^\[stdin\]:(\d+)[^]*?^SyntaxError: (.*)/m.exec(check.stderr) ?? [];
        if (message) throw Object.assign(new SyntaxError(message), {stack: `${file}:${line}`});
        const loaded =
            {format: 'module', shortCircuit: true, source: `${source}\n;export const $move = ${ownMove} : null;`};
        modules.register(`data:text/javascript,${encodeURIComponent(`export const load = (url, context, next) =>
            url === ${JSON.stringify(url)} ? ${JSON.stringify(loaded)} : next(url, context);`)}`);
        const exported = await import(url);
        return exported.$move ?? exported.move ?? exported.default;
    };

    /** A fifth parameter such as `gap = 0.001` is the user's own, and keeps its default. */
    const withOwnDefault = move => {
        const [, name] = /^[^(]*\([^(){}]*?,\s*(\w+)\s*=\s*(?:[-.\d'"]|true\b|false\b)/.exec(String(move)) ?? [];
        const isOwn = move.length === 4 && name && name !== 'state';
        return isOwn ? (box, dx, dy, grid) => move(box, dx, dy, grid) : move;
    };

    const serve = move => {
        let printed = [];
        const note = (...values) => {
            printed = values;
            if (tracing) event({note: Buffer.from(util.format(...values).slice(0, 200)).toString()});
        };
        process.on('exit', () => {
            flush();
            fs.writeSync(2, `${util.format(...printed)}\n`);
        });
        Object.assign(console, {log: note, info: note, debug: note, warn: note, error: note});
        send(head);
        const chunk = Buffer.alloc(1 << 13); // Small, so that answers are read while the next are worked out.
        const decoder = new StringDecoder();
        for (let rest = ''; ;) {
            deadline[0] = Infinity;
            flush();
            const size = patiently(() => fs.readSync(0, chunk));
            if (size === 0) return;
            const questions = (rest + decoder.write(chunk.subarray(0, size))).split('\n');
            rest = questions.pop();
            let flushed = Date.now();
            for (const line of questions) {
                const now = Date.now();
                deadline[0] = now + secondsAFrame * 1000;
                if (now - flushed > 100) {
                    flushed = now;
                    flush();
                }
                send(answer(move, line));
            }
        }
    };

    const main = async () => {
        Error.stackTraceLimit = 50;
        globalThis.note = (...values) => console.log(...values);
        globalThis.draw_rect = (x, y, w, h, label = '') => event({rect: [x, y, w, h], label: String(label)});
        startWatching();
        try {
            const isModule = /\.mjs$/i.test(file) || /^\s*(import\s+\w|import\s*[{*"']|export[\s{])/m.test(source);
            const move = isModule ? await loadModule() : loadCommonJs();
            if (typeof move !== 'function') {
                throw new TypeError('the file must define the function move(box, dx, dy, grid)');
            }
            serve(withOwnDefault(move));
        } catch (error) {
            send({...head, ...failure(error)});
            flush();
        }
        process.exit();
    };

    main();
}
