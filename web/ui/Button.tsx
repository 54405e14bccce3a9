import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

type Props = ComponentProps<"button"> & { look?: string; icon?: IconName };

export function Button({ look = "", icon, children, ...rest }: Props) {
  return (
    <button type="button" class={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, look = "quiet", ...rest }: Props & { label: string }) {
  return <Button look={`round ${look}`} aria-label={label} title={label} {...rest} />;
}
