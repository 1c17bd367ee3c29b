import { Catalog, real } from "./arguments.js";
import { collect, core, result, resultPoint, resultRect, textAt } from "./core.js";
import type { Address } from "./exports.js";
import type { MaskFile } from "./file.js";
import type { Mask, PlacedMask } from "./mask.js";
import type { Key, Point, Rect } from "./values.js";

/** The pivot and the points count from the top-left corner. */
export interface Frame {
    readonly name: string;
    readonly width: number;
    readonly height: number;
    readonly pivot: Readonly<Point>;
    /** In milliseconds; 0 if the source gave none. */
    readonly duration: number;
    /** A tile's class is its property "class". */
    readonly properties: Readonly<Partial<Record<string, string>>>;
    readonly points: Readonly<Partial<Record<string, Readonly<Point>>>>;
}

/** A file from a later Hitmask may have kinds that this version does not know. */
export type ShapeKind = "box" | "circle" | "capsule" | "unknown";

/** A shape as the designer made it, from the frame's top-left corner. The mask has its pixels already. */
export interface Shape {
    name: string;
    kind: ShapeKind;
    bounds: Rect;
}

export interface AnimationStep {
    readonly frame: number;
    /** In milliseconds. */
    readonly duration: number;
}

export class Animation {
    /** In milliseconds. */
    readonly duration: number;

    constructor(readonly name: string, readonly loops: boolean, readonly steps: readonly AnimationStep[]) {
        this.duration = steps.reduce((sum, step) => sum + step.duration, 0);
    }

    /** The frame that shows so long after the start. Without a loop, the last one stays. */
    frameAt(milliseconds: number): number {
        const time = Math.max(real(milliseconds, "the time"), 0);
        let left = this.loops && this.duration > 0 ? time % this.duration : time;
        const step = this.steps.find(({ duration }) => (left -= duration) < 0) ?? this.steps.at(-1);
        if (!step) {
            throw new RangeError(`the animation "${this.name}" has no steps`);
        }
        return step.frame;
    }
}

const shapeKinds = ["box", "circle", "capsule"] as const;

/** Of several with one name, the first counts. With no prototype, any name is safe. */
function byName<Value>(ask: (index: number) => number, read: () => Value): Partial<Record<string, Value>> {
    const record = Object.create(null) as Partial<Record<string, Value>>;
    for (let index = 0; ask(index); ++index) {
        record[textAt(result(0))] ??= read();
    }
    return record;
}

function readFrame(file: Address, sheet: number, frame: number): Frame {
    core.hm_js_frame(file, sheet, frame);
    return {
        name: textAt(result(0)),
        width: result(1),
        height: result(2),
        pivot: resultPoint(3),
        duration: result(5),
        properties: byName((index) => core.hm_js_frame_property(file, sheet, frame, index), () => textAt(result(1))),
        points: byName((index) => core.hm_js_frame_point(file, sheet, frame, index), () => resultPoint(1)),
    };
}

function readAnimation(file: Address, sheet: number, animation: number): Animation {
    const steps = collect(
        (index) => core.hm_js_animation_step(file, sheet, animation, index),
        () => ({ frame: result(0), duration: result(1) }),
    );
    core.hm_js_animation(file, sheet, animation);
    return new Animation(textAt(result(0)), result(1) !== 0, steps);
}

/** Frames and animations. Only a MaskFile makes these. A layer that is left out is the first. */
export class Sheet {
    readonly name: string;
    /** @internal */
    readonly file: MaskFile;
    /** @internal */
    readonly index: number;
    /** @internal */
    readonly frameCatalog: Catalog<Frame>;
    private readonly animationCatalog: Catalog<Animation>;

    /** @internal */
    constructor(file: MaskFile, index: number) {
        const address = file.live;
        this.name = textAt(core.hm_file_sheet_name(address, index));
        this.file = file;
        this.index = index;
        const lacks = `the sheet "${this.name}" has no`;
        this.frameCatalog = new Catalog(
            core.hm_file_frame_count(address, index), (at) => readFrame(address, index, at), `${lacks} frame`,
        );
        this.animationCatalog = new Catalog(
            core.hm_file_animation_count(address, index), (at) => readAnimation(address, index, at),
            `${lacks} animation`,
        );
    }

    get frames(): readonly Frame[] {
        return this.frameCatalog.items;
    }

    get animations(): readonly Animation[] {
        return this.animationCatalog.items;
    }

    frame(frame: Key): Frame {
        return this.frameCatalog.find(frame);
    }

    animation(animation: Key): Animation {
        return this.animationCatalog.find(animation);
    }

    /** The part inside the frame. */
    mask(frame: Key, layer: Key = 0): Mask {
        return this.file.lend(core.hm_file_mask(...this.locate(frame, layer)));
    }

    /** One layer of every frame: the tile set for a TileMap. */
    masks(layer: Key = 0): Mask[] {
        return this.frames.map((_, frame) => this.mask(frame, layer));
    }

    /** With what reaches past the frame. */
    wholeMask(frame: Key, layer: Key = 0): PlacedMask {
        const address = core.hm_js_whole_mask(...this.locate(frame, layer));
        const offset = resultPoint();
        return { mask: this.file.lend(address), offset };
    }

    shapes(frame: Key, layer: Key = 0): Shape[] {
        const place = this.locate(frame, layer);
        return collect(
            (index) => core.hm_js_frame_shape(...place, index),
            () => ({ name: textAt(result(0)), kind: shapeKinds[result(1)] ?? "unknown", bounds: resultRect(2) }),
        );
    }

    private locate(frame: Key, layer: Key): [file: Address, sheet: number, frame: number, layer: number] {
        return [this.file.live, this.index, this.frameCatalog.position(frame), this.file.layerCatalog.position(layer)];
    }
}
