import type { ComponentChildren, InputHTMLAttributes, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface ChoiceProps<T> {
  label: string;
  values: readonly T[];
  value: T | undefined;
  nameOf: (value: T) => ComponentChildren;
  onChange: (value: T) => void;
  class?: string;
}

/** Radio buttons, drawn as one segmented control unless given another class. */
export function Choice<T>({ label, values, value, nameOf, onChange, class: look }: ChoiceProps<T>): JSX.Element {
  const group = useId();
  return (
    <fieldset class={look ?? 'segments'}>
      <legend class="label">{label}</legend>
      <div>
        {values.map((each) => (
          <label>
            <input type="radio" name={group} checked={each === value} onChange={() => onChange(each)} />
            {nameOf(each)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T>({ label, values, value, nameOf, onChange }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      <select id={id} onChange={(event) => onChange(values[event.currentTarget.selectedIndex]!)}>
        {values.map((each) => (
          <option selected={each === value}>{nameOf(each)}</option>
        ))}
      </select>
    </div>
  );
}

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      {label}
      <input type="checkbox" role="switch" checked={checked} onChange={() => onChange(!checked)} />
    </label>
  );
}

interface TextFieldProps extends Pick<InputHTMLAttributes, 'maxLength' | 'placeholder' | 'inputMode'> {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** Stops the form, which then says this. */
  fault?: string;
}

export function TextField({ label, value, onChange, fault = '', ...more }: TextFieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current!.setCustomValidity(fault), [fault]);
  return (
    <label class="field">
      <span class="label">{label}</span>
      <input ref={input} type="text" value={value} onInput={(event) => onChange(event.currentTarget.value)} {...more} />
    </label>
  );
}

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  onChange: (value: number) => void;
}

export function Slider({ label, onChange, ...range }: SliderProps): JSX.Element {
  return (
    <label class="slider">
      <span class="label">{label}</span>
      <input type="range" {...range} onInput={(event) => onChange(event.currentTarget.valueAsNumber)} />
      <strong aria-hidden="true">{range.value}</strong>
    </label>
  );
}
