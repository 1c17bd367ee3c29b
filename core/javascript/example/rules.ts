// The game's rules, and all its use of Hitmask. Lengths are in pixels, and times in ticks of 1/60 s.
import { type Level, Mask, move, type Obstacle, type Point } from "hitmask";

/** The hero collides as a box, since a tail or an ear would catch on every ledge. */
export const body = Mask.box(10, 19);
const start = { x: 56, y: 176 - body.height };
const flagX = 640;

export class Rules {
    x = start.x;
    y = start.y;
    deaths = 0;
    hasWon = false;
    readonly lift = { shape: Mask.box(32, 6), role: "one-way" as const, x: 288, y: 176 };
    private readonly obstacles: (Obstacle & { layer?: number })[];
    private ground: Obstacle | undefined;
    private fallSpeed = 0;
    private isOnLadder = false;
    private isClimbing = false;
    private ticks = 0;

    constructor(private readonly level: Level) {
        const layers = level.obstacles();
        // To stand on a ladder's top, list the ladder again as one-way.
        const tops = layers.filter(({ role }) => role === "ladder");
        this.obstacles = [...layers, ...tops.map(({ shape }) => ({ shape, role: "one-way" as const })), this.lift];
    }

    tick(steering: Point, jumps: boolean): void {
        const liftWas = this.lift.x;
        this.lift.x = Math.round(328 - 40 * Math.cos((++this.ticks * Math.PI) / 120));
        const carried = this.ground === this.lift ? this.lift.x - liftWas : 0;

        this.isClimbing = this.isOnLadder && (this.isClimbing || steering.y !== 0);
        if (jumps && (this.ground || this.isClimbing)) {
            this.isClimbing = false;
            this.fallSpeed = -4.5;
        } else {
            this.fallSpeed = this.isClimbing ? steering.y * 0.8 : Math.min(this.fallSpeed + 0.25, 6);
        }

        const goal = { x: this.x + (steering.x * 1.4 + carried), y: this.y + this.fallSpeed };
        const options = { stepHeight: 3, snapDistance: 3, dropThrough: steering.y > 0 };
        const { position, ground, blockedY, touches } = move(this.obstacles, body, this, goal, options);

        // The mover takes whole pixels. The fractions stay here, and add up over the ticks.
        this.x = position.x + goal.x - Math.floor(goal.x);
        this.y = position.y + goal.y - Math.floor(goal.y);
        // On the way up through a platform, the feet pass its top without standing there.
        this.ground = this.fallSpeed >= 0 ? ground?.obstacle : undefined;
        if (this.ground || blockedY) {
            this.fallSpeed = 0;
            this.y = position.y;
        }

        this.hasWon ||= this.ground !== undefined && position.x + body.width > flagX;
        this.isOnLadder = touches.some(({ obstacle, touching }) => touching && obstacle.role === "ladder");
        if (touches.some(({ obstacle, pixel }) => this.level.propertyAt(pixel, "class", obstacle.layer) === "spikes")) {
            Object.assign(this, start, { deaths: this.deaths + 1, fallSpeed: 0, ground: undefined });
        }
    }
}
