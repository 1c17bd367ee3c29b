// Plays the sample's level. Phaser draws it and reads the keys, and rules.ts moves the fox.
import { MaskFile } from "hitmask";
import * as Phaser from "phaser";

import { body, Rules } from "./rules.js";

const masks = await MaskFile.fetch("level.hitmask");
const fox = masks.sheet("hero");
const tickLength = 1000 / 60;

export class Play extends Phaser.Scene {
    rules!: Rules;
    private hero!: Phaser.GameObjects.Sprite;
    private lift!: Phaser.GameObjects.Container;
    private keys!: Phaser.Types.Input.Keyboard.CursorKeys | undefined;
    private lag = 0;

    preload(): void {
        this.load.xml("level", "level.tmx");
        this.load.spritesheet("tiles", "level-tiles.png", { frameWidth: 16 });
        this.load.spritesheet("hero", "hero.png", { frameWidth: 24 });
    }

    create(): void {
        // Phaser reads Tiled's JSON but not its XML, so the rows are taken out here.
        for (const layer of Array.from((this.cache.xml.get("level") as XMLDocument).querySelectorAll("data"))) {
            const data = layer.textContent.trim().split(/,\s+/).map((row) => row.split(",").map((id) => +id - 1));
            const map = this.make.tilemap({ data, tileWidth: 16, tileHeight: 16 });
            map.createLayer(0, map.addTilesetImage("tiles") ?? []);
        }
        const planks = [20, 22].map((tile, index) => this.add.image(16 * index, 0, "tiles", tile).setOrigin(0));
        this.lift = this.add.container(0, 0, planks);
        const { pivot, width, height } = fox.frame(0);
        this.hero = this.add.sprite(0, 0, "hero").setOrigin(pivot.x / width, pivot.y / height);
        const { extent } = masks.map();
        this.cameras.main.setBounds(0, 0, extent.width, extent.height).startFollow(this.hero, true);
        this.keys = this.input.keyboard?.createCursorKeys();
        this.rules = new Rules(masks.map());
        this.lag = 0;
    }

    override update(time: number, delta: number): void {
        const held = (key: keyof Phaser.Types.Input.Keyboard.CursorKeys): number => (this.keys?.[key].isDown ? 1 : 0);
        const steering = { x: held("right") - held("left"), y: held("down") - held("up") };
        for (this.lag += delta; this.lag >= tickLength; this.lag -= tickLength) {
            this.rules.tick(steering, held("space") > 0);
        }
        const { x, y, lift, hasWon } = this.rules;
        this.lift.setPosition(lift.x, lift.y);
        this.hero.setPosition(Math.floor(x) + body.width / 2, Math.floor(y) + body.height);
        this.hero.setScale(steering.x || this.hero.scaleX, 1);
        this.hero.setFrame(fox.animation(steering.x ? "walk" : hasWon ? "attack" : "idle").frameAt(time));
    }
}

export const game = new Phaser.Game({
    parent: "game", width: 400, height: 240, zoom: 3, pixelArt: true, backgroundColor: "#a6dcf0", scene: Play,
});
