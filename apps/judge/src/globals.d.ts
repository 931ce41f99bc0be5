// Supplied by the bundler.
declare const APP_VERSION: string;

declare module "*.java" {
  const source: string;
  export default source;
}
