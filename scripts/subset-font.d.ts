/** The package has no types, and those published apart lack its newer options. */
declare module 'subset-font' {
  export default function subsetFont(
    font: Buffer,
    text: string,
    options: { targetFormat: 'woff2'; noHinting: boolean; keepFeatures: string[]; preserveNameIds: number[] },
  ): Promise<Buffer>;
}
