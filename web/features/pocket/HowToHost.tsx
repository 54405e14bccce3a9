import { t } from "../../text/t.ts";

export function HowToHost() {
  // tools/site gives it, if it was told where the project is.
  const project = document.querySelector<HTMLLinkElement>("link[rel=help]")?.href;
  return (
    <>
      <p>{t("pocket.server.how")}</p>
      <p>{t("pocket.server.move")}</p>
      {project && (
        <a class="button main" href={project} target="_blank" rel="noopener">
          {t("pocket.server.get")}
        </a>
      )}
    </>
  );
}
