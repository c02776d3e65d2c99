/* exported forwardTouch, ScreenKeyboard */

/** `lifted` is called within the event, which is the only time that a browser lets a page raise the keyboard. */
function forwardTouch(on, canvas, page, lifted) {
    ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'].forEach((type, phase) => on(canvas, type, event => {
        if (event.pointerType === 'touch') {
            page.finger(event.pointerId, phase, event.clientX * canvas.width / canvas.clientWidth,
                        event.clientY * canvas.height / canvas.clientHeight);
        }
    }));
    on(canvas, 'touchend', event => {
        if (event.cancelable) {
            event.preventDefault(); // A mouse click would follow, and take the focus.
        }
        lifted();
    });
}

/**
 * A canvas cannot raise a keyboard, so a hidden field has the focus while the editor wants text. Such keyboards
 * name no keys, and may rewrite a whole word, so what they do to the field is typed into the editor.
 */
class ScreenKeyboard {
    constructor(field, canvas, page) {
        Object.assign(this, {field, canvas, page});
        this.clear();
    }

    listen(on) {
        on(this.field, 'input', event => {
            this.typeChange();
            if (!event.isComposing) {
                this.clear();
            }
        });
        on(this.field, 'compositionend', () => {
            this.typeChange();
            this.clear();
        });
        on(this.field, 'paste', event => event.preventDefault()); // The editor takes that itself.
    }

    /** Raises it if the editor wants text. */
    raise() {
        if (this.page.wantsText()) {
            this.field.focus({preventScroll: true});
            this.clear();
        }
    }

    /** Puts it away if the editor wants none. */
    lower() {
        if (document.activeElement === this.field && !this.page.wantsText()) {
            this.canvas.focus();
        }
    }

    /** Backspace only does something if there is text before the cursor. */
    clear() {
        this.field.value = this.seen = '  ';
        this.field.setSelectionRange(2, 2);
    }

    typeChange() {
        const [before, now] = [[...this.seen], [...this.field.value]];
        this.seen = this.field.value;
        let same = 0;
        while (same < before.length && before[same] === now[same]) {
            ++same;
        }
        before.slice(same).forEach(() => this.press('Backspace'));
        for (const character of now.slice(same)) {
            if (character === '\n') {
                this.press('Enter');
            } else {
                // A tablet's keyboard curls quotes, which code has no use for.
                this.page.text(character.replace(/[“”]/, '"').replace(/[‘’]/, "'").codePointAt(0));
            }
        }
    }

    press(key) {
        for (const down of [true, false]) {
            this.page.key(key, key, {command: false, shift: false, alt: false}, down, false);
        }
    }
}
