import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

type Props = ComponentProps<"button"> & { look?: string; icon?: IconName };

export function Button({ look = "", icon, children, onClick, ...rest }: Props) {
  // It stays down until the server has answered, which on a slow network is a while.
  const press: Props["onClick"] = (event) => {
    const button = event.currentTarget, answer: unknown = onClick?.(event);
    if (!(answer instanceof Promise)) return;
    button.dataset.sent = "";
    answer.finally(() => delete button.dataset.sent);
  };
  return (
    <button type="button" class={`button ${look}`} onClick={press} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, look = "quiet", ...rest }: Props & { label: string }) {
  return <Button look={`round ${look}`} aria-label={label} title={label} {...rest} />;
}
