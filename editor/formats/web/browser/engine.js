// The game itself, as WebAssembly. bridge.cpp says what each export does.

/**
 * @typedef {object} EngineExports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} browser_inbox
 * @property {() => void} browser_set_records
 * @property {() => void} browser_set_today
 * @property {() => number} browser_open
 * @property {(width: number, height: number, density: number) => void} browser_resize
 * @property {(present: boolean, x: number, y: number, touch: boolean) => void} browser_point
 * @property {(code: number) => number} browser_uses_key
 * @property {(elapsedSeconds: number, clicked: boolean, cancelled: boolean) => void} browser_update
 * @property {() => void} browser_leave
 * @property {() => number} browser_new_record
 * @property {() => number} browser_new_replay
 * @property {(bad: boolean) => void} browser_notify
 * @property {() => number} browser_level_name
 * @property {() => number} browser_draw
 * @property {() => number} browser_replay_hash
 */

class Engine {
    /** @param {EngineExports} calls */
    constructor(calls) {
        this.calls = calls;
        this.decoder = new TextDecoder();
        this.encoder = new TextEncoder();
    }

    /**
     * @param {string} base64 Of the module, gzipped.
     * @returns {Promise<Engine>}
     */
    static async load(base64) {
        const packed = new Response(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
        const unpacked = new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
        const module = await WebAssembly.compile(await unpacked.arrayBuffer());
        // The C library asks for a few system calls. The game makes none, so they do nothing.
        /** @type {WebAssembly.Imports} */
        const imports = {};
        for (const wanted of WebAssembly.Module.imports(module)) {
            imports[wanted.module] = { ...imports[wanted.module], [wanted.name]: () => 0 };
        }
        const instance = await WebAssembly.instantiate(module, imports);
        const calls = /** @type {EngineExports} */ (/** @type {unknown} */ (instance.exports));
        calls._initialize();
        return new Engine(calls);
    }

    /**
     * Puts text in the inbox, for the next call.
     * @param {string} text
     * @returns {EngineExports}
     */
    given(text) {
        const bytes = this.encoder.encode(text);
        const address = this.calls.browser_inbox(bytes.length);
        new Uint8Array(this.calls.memory.buffer).set(bytes, address);
        return this.calls;
    }

    /**
     * @param {number} address
     * @param {number} [size] Without it, up to a zero byte.
     * @returns {string}
     */
    textAt(address, size) {
        const bytes = new Uint8Array(this.calls.memory.buffer, address);
        return this.decoder.decode(bytes.subarray(0, size ?? bytes.indexOf(0)));
    }
}
