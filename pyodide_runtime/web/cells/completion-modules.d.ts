// `dagschool_tools/bundling/airflow_names.py` makes this at build time.
declare module "airflow-names" {
  const names: import("./completion").AirflowNames;
  export default names;
}
