// Starts the editor, and draws it only when something has changed.

function showNotice(text) {
    const notice = document.getElementById('notice');
    notice.firstElementChild.textContent = text;
    notice.hidden = false;
}

class PageLoop {
    constructor(canvas, storage) {
        this.canvas = canvas;
        this.storage = storage;
        this.scheduled = false;
        this.stopped = false;
        this.services = new BrowserServices(storage, () => this.wake());
        this.page = this.services.page = new Module.Page(this.services, isMac);
        this.keyboard = new ScreenKeyboard(document.getElementById('keyboard'), canvas, this.page);
    }

    start() {
        const {canvas, page} = this;
        const on = (target, type, handler) => target.addEventListener(type, event => {
            this.guarded(() => handler(event));
            this.wake();
        }, {passive: false});
        forwardPointer(on, canvas, page);
        forwardTouch(on, canvas, page, () => this.finishTap());
        this.keyboard.listen(on);
        forwardKeys(on, page);
        forwardData(on, page, this.services);
        on(window, 'resize', () => {});
        // A keyboard on the screen covers the page without resizing it.
        on(visualViewport, 'resize', () => {
            canvas.style.height = visualViewport.scale === 1 ? `${visualViewport.height}px` : '';
        });
        for (const preference of [this.services.light, this.services.coarse]) {
            on(preference, 'change', () => page.invalidate());
        }
        on(window, 'pagehide', () => this.poll(true));
        on(document, 'visibilitychange', () => this.poll(true));
        on(window, 'beforeunload', event => {
            this.poll(true);
            if ((this.storage.failed && page.hasUnsavedWork()) || page.hasFind()) {
                event.preventDefault();
            }
        });
        on(canvas, 'webglcontextlost', () => {
            this.poll(true);
            this.stop('The browser has taken its graphics away from this page. Reload it to go on.');
        });
        setInterval(() => this.guarded(() => this.poll(false)), 250);

        page.follow(location.hash);
        page.offerRecovery();
        document.getElementById('notice').hidden = true;
        canvas.focus();
        this.wake();
    }

    /** With `urgent`, unsaved work is kept at once, since the page may be about to go. */
    poll(urgent) {
        const failedBefore = this.storage.failed;
        this.storage.fetch();
        this.page.poll(performance.now() / 1000, urgent);
        this.storage.store();
        if (this.storage.failed && !failedBefore) {
            this.page.tell('Your work will not survive a reload',
                           "This browser's storage is full or turned off, so save often.");
        }
        if (this.page.wantsFrame() || this.isResized()) {
            this.wake();
        }
    }

    pixelSize() {
        const {width, height} = this.canvas.getBoundingClientRect();
        return [width, height].map(side => Math.max(1, Math.round(side * devicePixelRatio)));
    }

    isResized() {
        const [width, height] = this.pixelSize();
        return width !== this.canvas.width || height !== this.canvas.height;
    }

    wake() {
        if (!this.scheduled) {
            this.scheduled = true;
            this.canvas.setAttribute('aria-busy', true);
            requestAnimationFrame(() => this.guarded(() => this.frame()));
        }
    }

    /** Whether a tap was on a field is only known once it has been drawn. */
    finishTap() {
        for (let frames = 0; frames < 8 && this.page.hasInput(); ++frames) {
            this.draw();
        }
        this.keyboard.raise();
    }

    draw() {
        const {canvas, page} = this;
        page.draw(canvas.width, canvas.height, devicePixelRatio, performance.now() / 1000);
    }

    frame() {
        const {canvas, page} = this;
        this.scheduled = false;
        if (this.isResized()) {
            [canvas.width, canvas.height] = this.pixelSize();
            page.invalidate();
        }
        if (page.wantsFrame()) {
            this.draw();
            this.keyboard.lower();
            canvas.style.cursor = page.cursor();
            if (document.title !== page.title()) {
                document.title = page.title();
            }
        }
        if (page.wantsFrame()) {
            this.wake();
        } else {
            canvas.setAttribute('aria-busy', false);
        }
    }

    guarded(work) {
        try {
            if (!this.stopped) {
                work();
            }
        } catch (error) {
            this.stop(`tileprobe has stopped (${error}). Reload the page to get your unsaved work back.`);
            throw error;
        }
    }

    stop(reason) {
        this.stopped = true;
        showNotice(reason);
    }
}

Module.onAbort = reason => showNotice(`tileprobe cannot run in this browser, which may be too old (${reason}).`);

Module.onRuntimeInitialized = async () => {
    const canvas = document.getElementById('editor');
    if (!canvas.getContext('webgl2', {alpha: false, antialias: false, depth: false})) {
        showNotice('tileprobe needs WebGL 2, which this browser lacks or has turned off. Turn on hardware ' +
                   'acceleration in its settings, try another browser, or use the desktop program.');
        return;
    }
    try {
        const storage = new ConfigStorage('/config');
        await storage.load();
        new PageLoop(canvas, storage).start();
    } catch (error) {
        showNotice(`tileprobe could not start (${error}).`);
        throw error;
    }
};
