/** The WebAssembly module in Base64, which scripts/compile-core.js writes. */
export declare const binary: string;
