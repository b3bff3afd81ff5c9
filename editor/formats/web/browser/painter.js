// Paints the commands of runtime/view/draw_list.h on a canvas.

const Kind = { disc: 0, ring: 1, line: 2, polygon: 3, rectangle: 4, frame: 5, text: 6, picture: 7, dots: 8 };
/** Where each member of a DrawCommand is, in words. */
const Member = {
    kind: 0, colour: 1, firstPoint: 2, pointCount: 3, size: 4, thickness: 5,
    firstByte: 6, byteCount: 7, align: 8, bold: 9, picture: 10, end: 11,
};
/** @type {CanvasTextAlign[]} */
const aligns = ["left", "center", "right"];

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
function contextOf(canvas) {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("This browser cannot draw on a canvas.");
    return context;
}

class Painter {
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {HTMLImageElement[]} pictures
     */
    constructor(canvas, pictures) {
        this.context = contextOf(canvas);
        this.stamp = contextOf(document.createElement("canvas"));
        this.pictures = pictures;
    }

    /**
     * @param {Engine} engine
     * @returns {void}
     */
    paint(engine) {
        const frame = engine.calls.browser_draw() / 4;
        const words = new Uint32Array(engine.calls.memory.buffer);
        const floats = new Float32Array(engine.calls.memory.buffer);
        const [commands, count, allPoints, bytes] = words.subarray(frame, frame + 4);
        const context = this.context;
        context.lineJoin = "round";
        context.textBaseline = "middle";
        for (let at = commands / 4; at < commands / 4 + count * Member.end; at += Member.end) {
            const kind = words[at + Member.kind];
            const colour = words[at + Member.colour];
            const size = floats[at + Member.size];
            const first = allPoints / 4 + 2 * words[at + Member.firstPoint];
            const points = floats.subarray(first, first + 2 * words[at + Member.pointCount]);
            const style = `rgb(${colour & 255},${(colour >> 8) & 255},${(colour >> 16) & 255})`;
            context.globalAlpha = (colour >>> 24) / 255;
            if (kind === Kind.picture) {
                this.paintPicture(this.pictures[words[at + Member.picture]], points);
            } else if (kind === Kind.dots) {
                this.paintDots(points, size, style);
            } else if (kind === Kind.text) {
                context.font = `${words[at + Member.bold] ? 600 : 400} ${size}px Inter, system-ui, sans-serif`;
                context.textAlign = aligns[words[at + Member.align]];
                context.fillStyle = style;
                const text = engine.textAt(bytes + words[at + Member.firstByte], words[at + Member.byteCount]);
                context.fillText(text, points[0], points[1]);
            } else {
                this.paintShape(kind, points, size, floats[at + Member.thickness], style);
            }
        }
    }

    /**
     * @param {number} kind
     * @param {Float32Array} points
     * @param {number} size
     * @param {number} thickness 0 for a shape that is filled.
     * @param {string} style
     * @returns {void}
     */
    paintShape(kind, points, size, thickness, style) {
        const context = this.context;
        context.beginPath();
        if (kind === Kind.disc || kind === Kind.ring) {
            context.arc(points[0], points[1], size, 0, 2 * Math.PI);
        } else if (kind === Kind.rectangle || kind === Kind.frame) {
            const [left, top, right, bottom] = points;
            context.moveTo(left + size, top);
            context.arcTo(right, top, right, bottom, size);
            context.arcTo(right, bottom, left, bottom, size);
            context.arcTo(left, bottom, left, top, size);
            context.arcTo(left, top, right, top, size);
            context.closePath();
        } else {
            for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
        }
        if (thickness > 0) {
            context.lineWidth = thickness;
            context.strokeStyle = style;
            context.stroke();
        } else {
            context.fillStyle = style;
            context.fill();
        }
    }

    /**
     * @param {HTMLImageElement} picture
     * @param {Float32Array} points
     * @returns {void}
     */
    paintPicture(picture, points) {
        const [x, y, rightX, rightY, , , downX, downY, left, top, right, bottom] = points;
        const { width, height } = picture;
        this.context.setTransform(rightX - x, rightY - y, downX - x, downY - y, x, y);
        this.context.drawImage(
            picture, left * width, top * height, (right - left) * width, (bottom - top) * height, 0, 0, 1, 1);
        this.context.resetTransform();
    }

    /**
     * Stamping one small picture is far quicker than filling thousands of circles.
     * @param {Float32Array} points
     * @param {number} radius
     * @param {string} style
     * @returns {void}
     */
    paintDots(points, radius, style) {
        const half = Math.ceil(radius) + 1;
        const stamp = this.stamp;
        stamp.canvas.width = stamp.canvas.height = 2 * half;
        stamp.fillStyle = style;
        stamp.arc(half, half, radius, 0, 2 * Math.PI);
        stamp.fill();
        for (let i = 0; i < points.length; i += 2) {
            this.context.drawImage(stamp.canvas, Math.round(points[i]) - half, Math.round(points[i + 1]) - half);
        }
    }
}
