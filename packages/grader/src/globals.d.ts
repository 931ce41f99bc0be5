// The bundler gives these files as text.
declare module "*.cs" {
  const source: string;
  export default source;
}

declare module "*.java" {
  const source: string;
  export default source;
}

declare module "*.py" {
  const source: string;
  export default source;
}
