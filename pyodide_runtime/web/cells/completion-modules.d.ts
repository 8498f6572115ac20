// `dagschool_tools/bundling/airflow_names.py` makes this at build time.
declare module "airflow-names" {
  const names: import("./completion").AirflowNames;
  export default names;
}

// The languages import this package too, so it would join the chunk that every lesson loads. To esbuild, a suffix
// makes it another module.
declare module "@codemirror/autocomplete?lazy" {
  export * from "@codemirror/autocomplete";
}
