// esbuild gathers the style sheets that components import.
declare module "*.css";
