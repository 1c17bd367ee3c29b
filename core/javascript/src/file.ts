import { Catalog, describe, roles } from "./arguments.js";
import { core, made, Status, textAt, withBytes } from "./core.js";
import type { Address } from "./exports.js";
import { Level } from "./level.js";
import { Mask } from "./mask.js";
import { addressOf, kinds, Resource } from "./resource.js";
import { Sheet } from "./sheet.js";
import type { Key, Role } from "./values.js";

/** The bytes are no .hitmask file, or a damaged one, or one from a newer Hitmask. */
export class FormatError extends Error {
    override name = "FormatError";
}

/** A kind of collision, such as a body or a hazard. */
export interface Layer {
    readonly name: string;
    /** 0xRRGGBB */
    readonly color: number;
    readonly role: Role;
}

function bytesOf(data: unknown): Uint8Array {
    if (ArrayBuffer.isView(data)) {
        return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    }
    // instanceof would refuse a buffer from another frame, or from outside a test runner's sandbox.
    if (Object.prototype.toString.call(data) === "[object ArrayBuffer]") {
        return new Uint8Array(data as ArrayBuffer);
    }
    throw new TypeError(`expected the bytes of a file, not ${describe(data)}`);
}

function load(data: unknown, name: string | undefined): Address {
    const bytes = bytesOf(data);
    const status = withBytes(bytes, (address) => core.hm_js_file_load(address, bytes.length));
    if (status !== Status.ok && status !== Status.outOfMemory) {
        const cause = textAt(core.hm_status_message(status));
        throw new FormatError(name === undefined ? cause : `${name}: ${cause}`);
    }
    return made(status);
}

function readLayer(file: Address, index: number): Layer {
    return {
        name: textAt(core.hm_file_layer_name(file, index)),
        color: core.hm_file_layer_color(file, index) & 0xffffff,
        role: roles[core.hm_file_layer_role(file, index)] ?? "sensor",
    };
}

/** A loaded .hitmask file. A name or an index that is not there throws a RangeError. */
export class MaskFile extends Resource {
    /** @internal */
    readonly layerCatalog: Catalog<Layer>;
    private readonly sheetCatalog: Catalog<Sheet>;
    private readonly mapCatalog: Catalog<Level>;
    private readonly lent = new Map<Address, Mask>();

    /** The name is for messages. Throws a FormatError if the bytes are anything else. */
    constructor(data: ArrayBuffer | ArrayBufferView, name?: string) {
        super(kinds.file, load(data, name));
        const file = this.live;
        const lacks = `${name ?? "the file"} has no`;
        this.layerCatalog = new Catalog(core.hm_file_layer_count(file), (at) => readLayer(file, at), `${lacks} layer`);
        this.sheetCatalog = new Catalog(core.hm_file_sheet_count(file), (at) => new Sheet(this, at), `${lacks} sheet`);
        this.mapCatalog = new Catalog(core.hm_file_map_count(file), (at) => new Level(this, at), `${lacks} map`);
    }

    static async fetch(url: string | URL): Promise<MaskFile> {
        const name = String(url);
        const response = await fetch(url).catch((cause: unknown) => {
            throw new Error(`${name}: the file cannot be fetched`, { cause });
        });
        if (!response.ok) {
            throw new Error(`${name}: the server answered ${response.status} ${response.statusText}`);
        }
        return new MaskFile(await response.arrayBuffer(), name);
    }

    get layers(): readonly Layer[] {
        return this.layerCatalog.items;
    }

    get sheets(): readonly Sheet[] {
        return this.sheetCatalog.items;
    }

    get maps(): readonly Level[] {
        return this.mapCatalog.items;
    }

    sheet(sheet: Key = 0): Sheet {
        return this.sheetCatalog.find(sheet);
    }

    map(map: Key = 0): Level {
        return this.mapCatalog.find(map);
    }

    /** Its masks and its maps' layers go with it. Copies of those layers stay. */
    override free(): void {
        for (const mask of this.lent.values()) {
            mask.address = 0;
        }
        for (const level of this.maps) {
            level.freeLayers();
        }
        super.free();
    }

    /** @internal */
    get live(): Address {
        return addressOf(this, kinds.file);
    }

    /** One object for each of the file's masks. @internal */
    lend(address: Address): Mask {
        let mask = this.lent.get(address);
        if (!mask) {
            mask = Mask.at(address, this);
            this.lent.set(address, mask);
        }
        return mask;
    }
}
