/** @typedef {import("preact").ComponentChildren} Children */

/** @typedef {{id: string, title: string, group?: string}} Choice */

/**
 * A value that is none of the choices, as a link's may be, is shown as `unknown`.
 * @param {{label: string, value: string, choices: readonly Choice[],
 *   onChange: (id: string) => unknown, unknown?: string}} props
 */
export function Select({ label, value, choices, onChange, unknown = value }) {
  const isKnown = choices.some(({ id }) => id === value);
  const all = isKnown ? choices : [...choices, { id: value, title: unknown }];
  /** @param {string} [wanted] */
  const optionsOf = (wanted) =>
    all
      .filter(({ group }) => group === wanted)
      .map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ));
  return (
    <label class="field">
      {label}
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {[...new Set(all.map(({ group }) => group))].map((group) =>
          group ? (
            <optgroup key={group} label={group}>
              {optionsOf(group)}
            </optgroup>
          ) : (
            optionsOf(group)
          ),
        )}
      </select>
    </label>
  );
}

/**
 * Always a text field: one of type number reports a slip such as `1-2` as nothing typed.
 * @param {{label: string, value: string, onInput: (text: string) => unknown,
 *   inputMode?: "text" | "numeric", placeholder?: string}} props
 */
export function Field({ label, onInput, inputMode = "numeric", ...props }) {
  return (
    <label class="field">
      {label}
      <input
        {...props}
        inputMode={inputMode}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

/** @param {{checked: boolean, onChange: (checked: boolean) => unknown, children: Children}} props */
export function Check({ checked, onChange, children }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

/**
 * @param {{onFile: (file: File) => unknown, accept?: string, testId?: string, primary?: boolean,
 *   capture?: "environment", "aria-label"?: string, children: Children}} props
 */
export function FileButton({ onFile, testId, primary, children, ...input }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  function take({ currentTarget: field }) {
    if (field.files?.[0]) onFile(field.files[0]);
    field.value = ""; // so that the same file can be picked again
  }
  return (
    <label class={primary ? "button primary" : "button"}>
      {children}
      <input {...input} type="file" data-testid={testId} onChange={take} />
    </label>
  );
}
