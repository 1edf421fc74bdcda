/** The SHA-256 of each file in the folder, by its path. The build writes it. */
declare const CHECKSUMS: Record<string, string>;
