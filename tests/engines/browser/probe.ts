// What chromium.test.ts runs inside the page.
import { Mask, MaskFile } from "hitmask";

import { checkAnswers } from "./answers.js";

export async function answerAll(url: string, lines: string): Promise<number> {
    return checkAnswers(await MaskFile.fetch(url), lines);
}

/** The pixels of the fox's first frame, from its picture and from the exported file. */
export async function firstFrameTwice(): Promise<number[][]> {
    const picture = await createImageBitmap(await (await fetch("hero.png")).blob());
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    if (!canvas) {
        throw new Error("the browser has no canvas");
    }
    canvas.drawImage(picture, 0, 0);
    const exported = (await MaskFile.fetch("level.hitmask")).sheet("hero").mask(0);
    const drawn = Mask.fromImageData(canvas.getImageData(0, 0, exported.width, exported.height));
    return [drawn, exported].map((mask) => Array.from(mask.toBytes()));
}
