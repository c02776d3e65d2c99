/* exported TabLocks */

/**
 * Knows which recovery copies belong to open tabs. Web Locks tell that exactly, but plain HTTP has none, so there
 * the tabs are asked. One that is too busy to answer loses nothing: it writes its copy again if that is taken away.
 */
class TabLocks {
    constructor() {
        this.own = new Set();
        this.held = new Set();
        this.answers = new Set();
        if (!navigator.locks && window.BroadcastChannel) {
            this.channel = new BroadcastChannel('tileprobe');
            this.channel.onmessage = ({data}) => {
                if (data === 'who') {
                    this.channel.postMessage([...this.own]);
                } else {
                    data.forEach(name => [this.held, this.answers].forEach(names => names.add(name)));
                }
            };
        }
    }

    /** Takes a lock that ends with this page. */
    claim(name) {
        if (!this.own.has(name)) {
            this.own.add(name);
            navigator.locks?.request(name, () => new Promise(() => {})).catch(() => {});
            this.channel?.postMessage([name]);
        }
    }

    async refresh() {
        if (this.channel) {
            const answers = this.answers = new Set();
            this.channel.postMessage('who');
            await new Promise(resolve => setTimeout(resolve, 400));
            this.held = answers === this.answers ? answers : this.held;
        } else {
            const state = await navigator.locks?.query().catch(() => null);
            this.held = new Set(state?.held.map(lock => lock.name));
        }
    }
}
