import { useRecord } from "../storage";

export default function InstructorSwitch() {
  const [on, change] = useRecord("switches", "instructor");
  return (
    <label class="ds-check">
      <input type="checkbox" checked={on ?? false} onChange={() => change((was) => !was)} />
      Show notes for instructors, and answer keys
    </label>
  );
}
