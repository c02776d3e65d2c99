const isMac = /Mac|iPhone|iPad/.test(navigator.platform);

function modifiersOf(event) {
    // Windows reports AltGr, which types characters, as Ctrl and Alt.
    const typing = event.getModifierState('AltGraph');
    return {
        command: isMac ? event.metaKey : event.ctrlKey && !typing,
        shift: event.shiftKey,
        alt: event.altKey && !typing,
    };
}

/** `on(target, type, handler)` adds a listener after which the page is drawn. */
function forwardPointer(on, canvas, page) {
    const move = event => page.pointer(event.clientX * canvas.width / canvas.clientWidth,
                                       event.clientY * canvas.height / canvas.clientHeight);
    let held = 0;
    // A second button that goes down during a drag arrives as a move, so every event is compared.
    const update = event => {
        const path = event.getCoalescedEvents ? event.getCoalescedEvents() : [];
        [...path.slice(0, -1), event].forEach(move);
        for (let button = 0; button < 3; ++button) {
            if ((held ^ event.buttons) >> button & 1) {
                page.button(button, Boolean(event.buttons >> button & 1), modifiersOf(event));
            }
        }
        held = event.buttons;
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) {
        on(canvas, type, event => event.pointerType !== 'touch' && event.isPrimary && update(event));
    }
    on(canvas, 'pointerdown', event => canvas.setPointerCapture(event.pointerId));
    on(canvas, 'pointerleave', event => event.pointerType !== 'touch' && page.pointerLeft());
    on(canvas, 'mousedown', event => event.button === 1 && event.preventDefault());
    on(canvas, 'contextmenu', event => event.preventDefault());
    on(canvas, 'wheel', event => {
        const perNotch = [100, 3, 1][event.deltaMode]; // in pixels, lines and pages
        page.wheel(-event.deltaX / perNotch, -event.deltaY / perNotch);
        event.preventDefault();
    });
}

function forwardKeys(on, page) {
    const send = (event, down) => page.key(event.key || '', event.code || '', modifiersOf(event), down, event.repeat);
    on(window, 'keydown', event => {
        if (event.isComposing || event.keyCode === 229) {
            return; // ScreenKeyboard gets the text.
        }
        const {command, alt} = modifiersOf(event);
        const types = [...event.key || ''].length === 1 && !command && (isMac || !alt);
        if (send(event, true) || types) {
            event.preventDefault();
        }
        if (types) {
            page.text(event.key.codePointAt(0));
        }
        if (isMac && command) {
            send(event, false); // macOS does not report a key's release while Cmd is held.
        }
    });
    on(window, 'keyup', event => send(event, false));
    on(window, 'blur', () => page.focusLost());
}

function forwardData(on, page, services) {
    on(window, 'paste', event => { services.pasted = event.clipboardData.getData('text/plain'); });
    on(window, 'hashchange', () => page.follow(location.hash));
    on(window, 'dragover', event => event.preventDefault());
    on(window, 'drop', event => {
        event.preventDefault();
        services.upload([...event.dataTransfer.files], paths => page.dropped(paths));
    });
}
