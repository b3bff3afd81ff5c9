// Forwards input to the game, and keeps what it asks to have kept.

const recordsKey = "trackwright-records";
/** @type {Record<string, string | undefined>} */
const namedKeys = { Escape: "\x1b", Enter: "\n" };

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function elementOf(id) {
    const element = document.getElementById(id);
    if (!element) throw new Error(`This page has lost its ${id}.`);
    return element;
}

/**
 * @param {string} address
 * @returns {Promise<HTMLImageElement>}
 */
async function loadPicture(address) {
    const picture = new Image();
    picture.src = address;
    await picture.decode();
    return picture;
}

/** @returns {string} Empty where the browser forbids storage. */
function storedRecords() {
    try {
        return localStorage.getItem(recordsKey) ?? "";
    } catch {
        return "";
    }
}

/**
 * @param {Engine} engine
 * @returns {void}
 */
function keepNews(engine) {
    const record = engine.textAt(engine.calls.browser_new_record());
    try {
        // Read again each time, as another tab may have added to them.
        if (record) localStorage.setItem(recordsKey, `${storedRecords().trimEnd()}\n${record}`);
    } catch {
        engine.given("This browser would not store the record").browser_notify(true);
    }
    const replay = engine.textAt(engine.calls.browser_new_replay());
    if (!replay) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([replay], { type: "application/json" }));
    link.download = `${engine.textAt(engine.calls.browser_level_name())}.replay.json`;
    link.click();
    engine.given("The replay is in your downloads").browser_notify(false);
}

/**
 * @param {Engine} engine
 * @param {{keys?: string, elapsedSeconds?: number, clicked?: boolean, cancelled?: boolean}} input
 * @returns {void}
 */
function update(engine, { keys = "", elapsedSeconds = 0, clicked = false, cancelled = false }) {
    engine.given(keys).browser_update(elapsedSeconds, clicked, cancelled);
    keepNews(engine);
}

/**
 * @param {Engine} engine
 * @param {HTMLCanvasElement} canvas
 * @returns {void}
 */
function forwardInput(engine, canvas) {
    /** @type {(event: PointerEvent) => void} */
    const point = (event) => engine.calls.browser_point(
        true, event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio, event.pointerType === "touch");
    engine.calls.browser_point(false, 0, 0, matchMedia("(pointer: coarse)").matches);
    canvas.addEventListener("pointermove", (event) => {
        if (event.pointerType !== "touch") point(event);
    });
    canvas.addEventListener("pointerleave", (event) => {
        if (event.pointerType !== "touch") engine.calls.browser_point(false, 0, 0, false);
    });
    canvas.addEventListener("pointerdown", (event) => {
        point(event);
        update(engine, { clicked: event.button === 0, cancelled: event.button === 2 });
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("keydown", (event) => {
        // By position, since some layouts need Shift for digits.
        const digit = /^Digit(\d)$/.exec(event.code)?.[1];
        const key = digit ?? namedKeys[event.key] ?? event.key.toLowerCase();
        if (event.ctrlKey || event.metaKey || event.altKey || key.length !== 1 || key > "~") return;
        if (!engine.calls.browser_uses_key(key.charCodeAt(0))) return;
        event.preventDefault();
        if (!event.repeat) update(engine, { keys: key });
    });
    addEventListener("pagehide", () => {
        engine.calls.browser_leave();
        keepNews(engine);
    });
}

/** @returns {Promise<Engine>} */
async function start() {
    const canvas = /** @type {HTMLCanvasElement} */ (elementOf("game"));
    const addresses = /** @type {string[]} */ (JSON.parse(elementOf("pictures").textContent ?? ""));
    const painter = new Painter(canvas, await Promise.all(addresses.map(loadPicture)));
    const engine = await Engine.load(elementOf("engine").textContent ?? "");
    engine.given(storedRecords()).browser_set_records();
    engine.given(new Date().toLocaleDateString("sv")).browser_set_today();  // Swedish dates are ISO dates.
    const fault = engine.textAt(engine.given(elementOf("playlist").textContent ?? "").browser_open());
    if (fault) throw new Error(fault);
    forwardInput(engine, canvas);

    let lastMs = performance.now();
    /** @type {(nowMs: number) => void} */
    const frame = (nowMs) => {
        const width = Math.round(canvas.clientWidth * devicePixelRatio);
        const height = Math.round(canvas.clientHeight * devicePixelRatio);
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        engine.calls.browser_resize(width, height, devicePixelRatio);
        update(engine, { elapsedSeconds: (nowMs - lastMs) / 1000 });
        lastMs = nowMs;
        painter.paint(engine);
        requestAnimationFrame(frame);
    };
    frame(lastMs);
    return engine;
}

const started = start();
started.catch((/** @type {unknown} */ error) => {
    elementOf("fault").textContent = `The game could not start. ${error instanceof Error ? error.message : error}`;
});

/**
 * For the browser's console: where a replay ends on the open level, to compare with `trackwright simulate`.
 * @param {string} replay
 * @returns {Promise<string>}
 */
async function replayHash(replay) {
    const engine = await started;
    return engine.textAt(engine.given(replay).browser_replay_hash());
}
