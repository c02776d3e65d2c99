// Starts the program, which the page holds compressed: see scripts/pack_page.js.

/* global Module, wasmBinaryFile */

Module.instantiateWasm = (imports, receive) => {
    const start = async () => {
        const bytes = Uint8Array.from(atob(wasmBinaryFile.split(',')[1]), letter => letter.charCodeAt(0));
        const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
        return WebAssembly.instantiate(await new Response(unpacked).arrayBuffer(), imports);
    };
    start().then(({instance, module}) => receive(instance, module), Module.onAbort);
    return {};
};
