import { Clock } from "lucide-react";
import { useState } from "react";
import { useText } from "../../i18n/text.ts";
import { Button } from "../../ui/button.tsx";
import { Popover, PopoverTrigger } from "../../ui/popover.tsx";
import { TextField } from "../../ui/text-field.tsx";
import styles from "./data-view.module.css";

interface TimePickerProps {
  /** An ISO time, here and in `onChange`. */
  value: string | undefined;
  /** Where the form starts while there is no value. */
  suggestedMs: number | undefined;
  onChange: (time: string) => void;
}

export function TimePicker({ value, suggestedMs, onChange }: TimePickerProps) {
  const { t, format } = useText();
  const chosenMs = value ? Date.parse(value) : Number.NaN;
  const isChosen = !Number.isNaN(chosenMs);
  return (
    <PopoverTrigger>
      <Button icon={Clock}>{isChosen ? format.instant(chosenMs) : t("data.asOf")}</Button>
      <Popover label={t("data.asOf")}>
        {({ close }) => (
          <TimeForm
            startMs={isChosen ? chosenMs : (suggestedMs ?? Date.now())}
            onSubmit={(time) => {
              close();
              onChange(time);
            }}
          />
        )}
      </Popover>
    </PopoverTrigger>
  );
}

function TimeForm({ startMs, onSubmit }: { startMs: number; onSubmit: (time: string) => void }) {
  const { t } = useText();
  const [time, setTime] = useState(() => new Date(startMs).toJSON()?.slice(0, 23) ?? "");
  return (
    <form
      className={styles.timeForm}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new Date(`${time}Z`).toISOString());
      }}
    >
      <TextField
        autoFocus
        required
        type="datetime-local"
        step={0.001}
        max="9999-12-31T23:59:59.999"
        label={t("data.asOfLabel")}
        value={time}
        onChange={setTime}
      />
      <Button type="submit" variant="primary">
        {t("data.asOfApply")}
      </Button>
    </form>
  );
}
