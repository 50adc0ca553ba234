/* What the bundler makes of files that are not scripts. */

declare module "*.xz" {
    const base64: string;
    export default base64;
}

declare module "*.png" {
    const dataUrl: string;
    export default dataUrl;
}
