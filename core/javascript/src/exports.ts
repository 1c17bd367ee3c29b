// What the WebAssembly module exports: functions of the C interface, and hm_js_ ones from ../shim.
// scripts/compile-core.js takes the names from here.

/** An address in the module's memory; 0 for none. */
export type Address = number;
/** 0 or 1. */
type Truth = number;
/** An hm_status. */
type Status = number;

type Xy = [x: number, y: number];
type Path = [fromX: number, fromY: number, toX: number, toY: number];
type Area = [x: number, y: number, width: number, height: number];
type Solid = [isMap: Truth, solid: Address];
type Frame = [file: Address, sheet: number, frame: number];
type MapLayer = [file: Address, map: number, layer: number];
type Characters = [a: Address, aLayer: number, b: Address, bLayer: number];

export type PosedQuery = (
    ...given: [...Solid, transform: Address, other: Address, otherTransform: Address, ...Xy]
) => number;

export interface Exports {
    memory: WebAssembly.Memory;
    _initialize: () => void;
    malloc: (size: number) => Address;
    free: (address: Address) => void;
    hm_status_message: (status: Status) => Address;
    hm_js_results: () => Address;
    hm_js_transform: (
        ...given: [isSecond: Truth, ...Xy, flip: number, scaleX: number, scaleY: number, degrees: number]
    ) => Address;

    hm_js_mask_from_bytes: (pixels: Address, width: number, height: number) => Status;
    hm_js_mask_from_pixels: (
        pixels: Address, width: number, height: number, threshold: number, tolerance: number,
        keys: Address, keyCount: number,
    ) => Status;
    hm_js_mask_transformed: (mask: Address, transform: Address) => Status;
    hm_js_mask_of_map: (map: Address, ...area: Area) => Status;
    hm_js_mask_describe: (mask: Address) => void;
    hm_mask_to_bytes: (mask: Address, out: Address, stride: number) => void;
    hm_mask_free: (mask: Address) => void;

    hm_js_map_create: (
        cellWidth: number, cellHeight: number, columns: number, rows: number,
        tileSet: Address, tileSetSize: number, tiles: Address,
    ) => Status;
    hm_js_map_clone: (map: Address) => Status;
    hm_js_map_describe: (map: Address) => void;
    hm_js_map_sides: (map: Address) => void;
    hm_js_map_set_sides: (map: Address, left: number, top: number, right: number, bottom: number) => Status;
    hm_map_carve: (map: Address, mask: Address, ...at: Xy) => Status;
    hm_map_stamp: (map: Address, mask: Address, ...at: Xy) => Status;
    hm_map_set_cell: (map: Address, column: number, row: number, mask: Address, flip: number) => Status;
    hm_js_find_free: (...given: [map: Address, mask: Address, ...Area, margin: number, seed: bigint]) => Truth;
    hm_map_free: (map: Address) => void;

    hm_mask_get: (mask: Address, ...at: Xy) => Truth;
    hm_map_get: (map: Address, ...at: Xy) => Truth;
    hm_overlap: (a: Address, b: Address, ...at: Xy) => Truth;
    hm_map_overlap: (map: Address, mask: Address, ...at: Xy) => Truth;
    hm_js_bounds: (...given: Solid) => void;
    hm_js_overlap: PosedQuery;
    hm_js_overlap_area: PosedQuery;
    hm_js_overlap_point: PosedQuery;
    hm_js_overlap_rect: (...given: [...Solid, ...Area]) => Truth;
    hm_js_overlap_normal: (...given: [...Solid, other: Address, ...Xy]) => Truth;
    hm_js_sweep: (...given: [...Solid, body: Address, ...Path]) => Truth;
    hm_js_raycast: (...given: [...Solid, ...Path]) => Truth;
    hm_js_push_out: (...given: [...Solid, body: Address, ...Xy, limit: number]) => Truth;

    hm_js_begin_obstacles: (count: number) => Status;
    hm_js_set_obstacle: (index: number, role: number, map: Address, mask: Address, ...at: Xy) => void;
    hm_js_move: (
        ...given: [body: Address, ...Path, step: number, snap: number, nudge: number, dropThrough: Truth]
    ) => void;
    hm_js_touch: (index: number) => Truth;
    hm_js_push_out_among: (...given: [body: Address, ...Xy, limit: number]) => Truth;
    hm_js_begin_sprites: (count: number) => Status;
    hm_js_set_sprite: (
        ...given: [index: number, mask: Address, transform: Address, ...Xy, groups: number, hits: number]
    ) => void;
    hm_js_find_hits: () => Status;

    hm_js_file_load: (bytes: Address, size: number) => Status;
    hm_file_free: (file: Address) => void;
    hm_file_layer_count: (file: Address) => number;
    hm_file_layer_name: (file: Address, layer: number) => Address;
    hm_file_layer_color: (file: Address, layer: number) => number;
    hm_file_layer_role: (file: Address, layer: number) => number;
    hm_file_sheet_count: (file: Address) => number;
    hm_file_sheet_name: (file: Address, sheet: number) => Address;
    hm_file_frame_count: (file: Address, sheet: number) => number;
    hm_file_mask: (...given: [...Frame, layer: number]) => Address;
    hm_js_whole_mask: (...given: [...Frame, layer: number]) => Address;
    hm_js_frame: (...given: Frame) => void;
    hm_js_frame_property: (...given: [...Frame, index: number]) => Truth;
    hm_js_frame_point: (...given: [...Frame, index: number]) => Truth;
    hm_js_frame_shape: (...given: [...Frame, layer: number, index: number]) => Truth;
    hm_file_animation_count: (file: Address, sheet: number) => number;
    hm_js_animation: (file: Address, sheet: number, animation: number) => void;
    hm_js_animation_step: (file: Address, sheet: number, animation: number, index: number) => Truth;
    hm_file_map_count: (file: Address) => number;
    hm_file_map_name: (file: Address, map: number) => Address;
    hm_file_map: (...given: MapLayer) => Address;
    hm_js_map_place: (file: Address, map: number) => void;
    hm_js_tile_at: (...given: [...MapLayer, ...Xy]) => Truth;
    hm_file_property_at: (...given: [...MapLayer, ...Xy, name: Address]) => Address;

    hm_js_character: (...given: [isSecond: Truth, ...Frame, ...Xy, flip: number, degrees: number]) => Address;
    hm_character_hits: (...given: Characters) => Truth;
    hm_js_character_hit_point: (...given: Characters) => Truth;
    hm_character_hits_map: (character: Address, layer: number, map: Address) => Truth;
    hm_js_character_point: (character: Address, name: Address) => Truth;
    hm_js_character_bounds: (character: Address, layer: number) => void;
    hm_js_character_corner: (character: Address) => void;
}
