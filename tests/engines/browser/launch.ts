import { type Browser, chromium } from "playwright-core";

/** The system's Chromium, which CHROMIUM names, kept from calling home. */
export function launch(): Promise<Browser> {
    return chromium.launch({
        executablePath: process.env.CHROMIUM,
        args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"],
    });
}
