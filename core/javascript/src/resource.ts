// Objects that live in the module's memory.
import { describe } from "./arguments.js";
import { core } from "./core.js";
import type { Address } from "./exports.js";

/** @internal */
export interface Kind {
    readonly name: string;
    readonly release: (address: Address) => void;
}

/** @internal */
export const kinds = {
    mask: { name: "Mask", release: core.hm_mask_free },
    map: { name: "TileMap", release: core.hm_map_free },
    file: { name: "MaskFile", release: core.hm_file_free },
} as const satisfies Record<string, Kind>;

const collector = new FinalizationRegistry<[Kind, Address]>(([kind, address]) => {
    kind.release(address);
});

export abstract class Resource {
    /** @internal */
    readonly kind: Kind;
    /** 0 once it is freed. @internal */
    address: Address;
    /** The file that it is part of, which it keeps from being collected. @internal */
    readonly owner: Resource | undefined;

    /** @internal */
    constructor(kind: Kind, address: Address, owner?: Resource) {
        this.kind = kind;
        this.address = address;
        this.owner = owner;
        if (!owner) {
            collector.register(this, [kind, address], this);
        }
    }

    /**
     * Gives the memory back now. The garbage collector does that too, but cannot see how large the object is.
     * A file's masks go only with their file.
     */
    free(): void {
        if (this.address !== 0 && !this.owner) {
            collector.unregister(this);
            this.kind.release(this.address);
            this.address = 0;
        }
    }
}

function refuse(value: Resource | null | undefined, kind: Kind): never {
    throw new TypeError(
        value?.kind === kind ? `the ${kind.name} has been freed` : `expected a ${kind.name}, not ${describe(value)}`,
    );
}

/** @internal */
export function addressOf(value: Resource | null | undefined, kind: Kind): Address {
    return value?.kind === kind && value.address !== 0 ? value.address : refuse(value, kind);
}
