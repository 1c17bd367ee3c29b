export { Character, type Stance } from "./character.js";
export { findHits, type GroupedSprite, hitsBetween, type Sprite } from "./crowd.js";
export { FormatError, type Layer, MaskFile } from "./file.js";
export type { LayerObstacle, Level, Tile } from "./level.js";
export { Mask, type PixelRule, type Pixels, type PlacedMask, type Pose, type Transform } from "./mask.js";
export {
    type Blocker, type Ground, move, type MoveOptions, type MoveResult, type Obstacle, pushOut, type Touch,
} from "./mover.js";
export type { Animation, AnimationStep, Frame, Shape, ShapeKind, Sheet } from "./sheet.js";
export { TileMap } from "./tile-map.js";
export type { Contact, Key, Point, Rect, Role, Side, Sides } from "./values.js";
