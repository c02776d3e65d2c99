/** Mirrors the editor's config folder, which is only in memory, in the browser's local storage. */
class ConfigStorage {
    constructor(folder) {
        this.folder = folder;
        this.prefix = 'tileprobe:';
        this.stamps = new Map();
        this.lockedElsewhere = new Set();
        this.failed = false;
    }

    async load() {
        try {
            this.lockedElsewhere = new Set((await navigator.locks.query()).held.map(lock => lock.name));
        } catch (noLocks) {
            // Plain HTTP has none. Another tab's unsaved work is then offered here too, which loses nothing.
        }
        FS.mkdirTree(this.folder);
        try {
            for (const key of Object.keys(localStorage).filter(key => key.startsWith(this.prefix))) {
                const path = key.slice(this.prefix.length);
                FS.mkdirTree(PATH.dirname(path));
                FS.writeFile(path, localStorage.getItem(key));
            }
        } catch (storageIsBlocked) {
            // The user is told when there is something to keep.
        }
        this.stamps = this.stampsIn(this.folder);
    }

    /** Takes a lock that ends with this page. */
    claim(name) {
        if (this.lockedElsewhere.has(name)) {
            return false;
        }
        if (navigator.locks) {
            navigator.locks.request(name, {ifAvailable: true}, () => new Promise(() => {})).catch(() => {});
        }
        return true;
    }

    /** Stores only what this page has changed, so that it does not undo what other tabs keep. */
    store() {
        const before = this.stamps;
        this.stamps = this.stampsIn(this.folder);
        try {
            for (const path of before.keys()) {
                if (!this.stamps.has(path)) {
                    localStorage.removeItem(this.prefix + path);
                }
            }
            for (const [path, stamp] of this.stamps) {
                if (stamp !== before.get(path)) {
                    localStorage.setItem(this.prefix + path, FS.readFile(path, {encoding: 'utf8'}));
                }
            }
        } catch (fullOrBlocked) {
            this.failed = true;
        }
    }

    stampsIn(folder, stamps = new Map()) {
        for (const name of FS.readdir(folder).filter(name => !name.startsWith('.'))) {
            const path = `${folder}/${name}`;
            const {mode, ino, mtime} = FS.stat(path);
            if (FS.isDir(mode)) {
                this.stampsIn(path, stamps);
            } else {
                stamps.set(path, `${ino} ${mtime.getTime()}`);
            }
        }
        return stamps;
    }
}
