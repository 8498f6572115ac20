// Offered where the build found that Airflow 2 gives another result.
import { Choice } from "./choice";

export function VersionSwitch({ airflow2, onChange }: { airflow2: boolean; onChange(airflow2: boolean): void }) {
  return (
    <div class="ds-versions">
      <span class="ds-muted">The result depends on the version</span>
      <Choice
        label="Airflow version"
        options={[false, true]}
        value={airflow2}
        onChange={onChange}
        show={(isOld) => (isOld ? "Airflow 2" : "Airflow 3")}
      />
    </div>
  );
}
