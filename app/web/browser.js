/** What WebHost asks of the browser. `page` is the C++ Page, and `wake` has it drawn again. */
class BrowserServices {
    constructor(storage, wake) {
        this.storage = storage;
        this.wake = wake;
        this.page = null;
        this.pasted = '';
    }

    configFolder() { return this.storage.folder; }
    claim(name) { this.storage.locks.claim(name); }
    isClaimed(name) { return this.storage.locks.held.has(name); }
    address() { return location.href.split('#')[0]; }

    showFragment(fragment) {
        try {
            history.replaceState(null, '', this.address() + fragment);
        } catch (sandboxedFrame) {
            // The link is on the clipboard all the same.
        }
    }

    takePasted() {
        const text = this.pasted;
        this.pasted = '';
        return text;
    }

    async copy(text) {
        try {
            await navigator.clipboard.writeText(text);
        } catch (unavailable) {
            this.copyThroughEvent(text);
        }
    }

    /** The only way over plain HTTP. */
    copyThroughEvent(text) {
        const fill = event => {
            event.clipboardData.setData('text/plain', text);
            event.preventDefault();
        };
        document.addEventListener('copy', fill);
        if (!document.execCommand('copy')) {
            this.tell('Nothing was copied', 'The browser did not let this page use the clipboard.');
        }
        document.removeEventListener('copy', fill);
    }

    download(name, bytes) {
        const link = document.createElement('a');
        link.href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
        link.download = name;
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    }

    pickFile(extensions) {
        this.picker = Object.assign(document.createElement('input'), {type: 'file', accept: extensions});
        this.picker.addEventListener('change', ({target}) => {
            this.upload(target.files[0], path => this.page.picked(path));
        });
        this.picker.click();
    }

    /** Each file gets a folder of its own, so that it cannot replace the open one. */
    async upload(file, use) {
        try {
            if (file.size > Module.mostFileBytes) {
                throw new Error(`the file has ${file.size} bytes, but the limit is ${Module.mostFileBytes}`);
            }
            const bytes = new Uint8Array(await file.arrayBuffer());
            const folder = `/opened/${Date.now().toString(36)}`;
            FS.mkdirTree(folder);
            FS.writeFile(`${folder}/${file.name}`, bytes);
            use(`${folder}/${file.name}`);
            this.wake();
        } catch (error) {
            this.tell('That did not work', `${file.name}: ${error.message}`);
        }
    }

    tell(title, text) {
        this.page.tell(title, text);
        this.wake();
    }
}
