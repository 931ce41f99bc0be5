// Supplied by the bundler.
declare const APP_VERSION: string;

declare module "*.cs" {
  const source: string;
  export default source;
}

declare module "*.java" {
  const source: string;
  export default source;
}
