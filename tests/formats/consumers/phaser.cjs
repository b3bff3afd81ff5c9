// Loads a path or a Tiled map with Phaser's own classes, and prints each route. These modules need no browser.
const { readFileSync } = require("node:fs");
const { dirname, join } = require("node:path");

const source = join(dirname(require.resolve("phaser/package.json")), "src");
const file = JSON.parse(readFileSync(process.argv[2], "utf8"));

function printRoute(points) {
    console.log("route", points.map((point) => `${point.x} ${point.y}`).join(" "));
}

if (file.type === "Path") {
    const Path = require(join(source, "curves/path/Path"));
    for (const route of [file, ...file.routes.slice(1)]) {
        const path = new Path(route);
        // Phaser drops a curve of an unknown type without a word.
        if (path.curves.length !== route.curves.length) throw new Error("a curve was dropped");
        printRoute(Array.from({ length: 4001 }, (_, step) => path.getPoint(step / 4000)));
    }
} else {
    // The parser's imports probe the browser as they load, though parsing never uses the answer.
    require.cache[join(source, "device/index.js")] = { exports: {}, loaded: true };
    const map = require(join(source, "tilemaps/parsers/tiled/ParseJSONTiled"))("map", file, false);
    for (const object of map.objects.find((layer) => layer.name === "Routes").objects) {
        printRoute(object.polyline.map((point) => ({ x: object.x + point.x, y: object.y + point.y })));
    }
}
