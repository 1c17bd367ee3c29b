import { checkLength, checkSize, flipOf, real, within } from "./arguments.js";
import { bytesAt, core, made, pointIf, result, resultPoint, withBytes, withRoom, withWords } from "./core.js";
import type { Address } from "./exports.js";
import { kinds, type Resource } from "./resource.js";
import { askPosed, Solid } from "./solid.js";
import type { Point, Rect } from "./values.js";

/** As a canvas's ImageData: red, green, blue and alpha for each pixel, row by row. */
export interface Pixels {
    readonly width: number;
    readonly height: number;
    readonly data: Uint8Array | Uint8ClampedArray;
}

export interface PixelRule {
    /** The part of the image to take, such as one frame of a sheet. */
    area?: Rect;
    /** A pixel is solid if its alpha is above this, by default 0, and it matches no key. */
    alphaThreshold?: number;
    /** Colours that are empty, as 0xRRGGBB. */
    keys?: readonly number[];
    /** A key matches when no channel differs by more than this. */
    tolerance?: number;
}

/** About the pivot: flip, then scale, then turn. */
export interface Transform {
    flipX?: boolean;
    flipY?: boolean;
    /** For both axes or for each. At 0 nothing is hit. */
    scale?: number | Point;
    /** Clockwise. */
    degrees?: number;
    /** From the top-left corner; by default the middle. */
    pivot?: Point;
}

/** A mask, and where its top-left corner lies from that of the frame it stands for. */
export interface PlacedMask {
    mask: Mask;
    offset: Point;
}

const bytesInPixel = 4;

function checkArea(image: Pixels, area: Rect): void {
    checkLength(image.data, image.width, image.height, bytesInPixel);
    checkSize(area.width, area.height);
    within(area.width, 0, image.width, "the area's width");
    within(area.height, 0, image.height, "the area's height");
    within(area.x, 0, image.width - area.width, "the area's x");
    within(area.y, 0, image.height - area.height, "the area's y");
}

function copyArea(image: Pixels, area: Rect, to: Uint8Array): void {
    const length = area.width * bytesInPixel;
    for (let row = 0; row < area.height; ++row) {
        const start = ((area.y + row) * image.width + area.x) * bytesInPixel;
        to.set(image.data.subarray(start, start + length), row * length);
    }
}

/** A shape laid out for fast queries. It never changes. */
export class Mask extends Solid {
    readonly width: number;
    readonly height: number;
    /** How many pixels are solid. */
    readonly count: number;

    private constructor(address: Address, owner?: Resource) {
        super(kinds.mask, address, owner);
        core.hm_js_mask_describe(this.live);
        this.width = result(0);
        this.height = result(1);
        this.count = result(2);
    }

    /** @internal */
    static at(address: Address, owner?: Resource): Mask {
        return new Mask(address, owner);
    }

    static fromImageData(image: Pixels, rule: PixelRule = {}): Mask {
        const area = rule.area ?? { x: 0, y: 0, width: image.width, height: image.height };
        checkArea(image, area);
        const threshold = within(rule.alphaThreshold ?? 0, 0, 255, "the alpha threshold");
        const tolerance = within(rule.tolerance ?? 0, 0, 255, "the tolerance");
        const keys = (rule.keys ?? []).map((key) => within(key, 0, 0xffffff, "a key colour"));
        const { width, height } = area;
        const status = withRoom(width * height * bytesInPixel, (pixels) => {
            copyArea(image, area, bytesAt(pixels));
            return withWords(keys, (colors) =>
                core.hm_js_mask_from_pixels(pixels, width, height, threshold, tolerance, colors, keys.length),
            );
        });
        return new Mask(made(status));
    }

    /** From one byte a pixel, row by row. Any value but 0 is solid. */
    static fromBytes(bytes: ArrayLike<number>, width: number, height: number): Mask {
        checkSize(width, height);
        checkLength(bytes, width, height, 1);
        return new Mask(made(withBytes(bytes, (pixels) => core.hm_js_mask_from_bytes(pixels, width, height))));
    }

    /** Solid all over. */
    static box(width: number, height: number): Mask {
        checkSize(width, height);
        return Mask.fromBytes(new Uint8Array(width * height).fill(1), width, height);
    }

    /** 0 or 1 for each pixel, row by row. */
    toBytes(): Uint8Array {
        const size = this.width * this.height;
        return withRoom(size, (bytes) => {
            core.hm_mask_to_bytes(this.live, bytes, this.width);
            return bytesAt(bytes, size).slice();
        });
    }

    /** As it shows when flipped, scaled and turned. No pixels are built, so this is cheap in every frame. */
    posed(transform: Transform): Pose {
        return new Pose(this, transform);
    }
}

/** A transformed mask. Its position is that of the mask's untransformed frame. */
export class Pose {
    readonly mask: Mask;
    private readonly pivotX: number;
    private readonly pivotY: number;
    private readonly flip: number;
    private readonly scaleX: number;
    private readonly scaleY: number;
    private readonly degrees: number;

    /** @internal */
    constructor(mask: Mask, { flipX, flipY, scale = 1, degrees = 0, pivot }: Transform) {
        this.mask = mask;
        this.pivotX = real(pivot ? pivot.x : mask.width / 2, "the pivot's x");
        this.pivotY = real(pivot ? pivot.y : mask.height / 2, "the pivot's y");
        this.flip = flipOf(flipX, flipY);
        this.scaleX = real(typeof scale === "object" ? scale.x : scale, "the scale");
        this.scaleY = real(typeof scale === "object" ? scale.y : scale, "the scale");
        this.degrees = real(degrees, "the angle");
        if (this.scaleX < 0 || this.scaleY < 0) {
            throw new RangeError("the scale cannot be negative; use flipX and flipY");
        }
    }

    /** Puts it in one of the shim's two slots. @internal */
    transform(isSecond: 0 | 1): Address {
        return core.hm_js_transform(
            isSecond, this.pivotX, this.pivotY, this.flip, this.scaleX, this.scaleY, this.degrees,
        );
    }

    overlaps(other: Mask | Pose, x: number, y: number): boolean {
        return askPosed(core.hm_js_overlap, this, other, x, y) !== 0;
    }

    overlapArea(other: Mask | Pose, x: number, y: number): number {
        return askPosed(core.hm_js_overlap_area, this, other, x, y);
    }

    overlapPoint(other: Mask | Pose, x: number, y: number): Point | null {
        return pointIf(askPosed(core.hm_js_overlap_point, this, other, x, y));
    }

    /** A mask with exactly these pixels, as movement needs. Add the offset to its position. */
    build(): PlacedMask {
        const address = made(core.hm_js_mask_transformed(this.mask.live, this.transform(0)));
        const offset = resultPoint(1);
        return { mask: Mask.at(address), offset };
    }
}
