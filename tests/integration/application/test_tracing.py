import traceback

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.runnables import RunnableLambda

from tests.support import crashes
from tests.support.front_desk import front_desk


async def test_a_crash_reaches_the_log_whole_and_a_tracer_only_by_its_kind(sqlite_url, capsys):
    errors = []

    class Tracer(BaseCallbackHandler):
        def on_chain_error(self, error, **_):
            errors.append("".join(traceback.format_exception(error)))

    async with front_desk(sqlite_url) as desk:

        async def turn(text):
            await desk.say(text, llm=[KeyError(text)])

        with crashes.expected():
            await RunnableLambda(turn).ainvoke("moro na Rua das Acácias", {"callbacks": [Tracer()]})
    assert {("KeyError" in error, "Acácias" in error) for error in errors} == {(True, False)}
    assert "Acácias" in "".join(capsys.readouterr())
