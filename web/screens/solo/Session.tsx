// Ten minutes of practice, or a homework.

import { post } from "../../features/keys/api.ts";
import type { PracticeView, SessionView, SoloMove } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { complain } from "../../ui/Toast.tsx";
import { askPractice, type Learner } from "./api.ts";
import { Task } from "./Task.tsx";

interface Props {
  learner: Learner;
  session: SessionView;
  onView(view: PracticeView): void;
}

export function Session({ learner, session: { task, step, done, left }, onView }: Props) {
  const move = (each: SoloMove) =>
    askPractice(learner, post(each)).then((view) => {
      onView(view);
      return view.session?.task;
    });
  return (
    <Task task={task!} language={learner.language} step={step} onMove={move}>
      <div class="session-bar">
        <progress value={done} aria-label={t("practice.done")} />
        {left !== null && <small>{t("homework.left", { n: left })}</small>}
        <Button look="chip" onClick={() => move({ about: step, do: "stop" }).catch(complain)}>
          {t(left === null ? "practice.stop" : "pause")}
        </Button>
      </div>
    </Task>
  );
}
