from contextlib import AsyncExitStack
from functools import cache

import pytest

from core.adapters.instance_files import read_instance
from core.resources import SAMPLE_INSTANCES
from tests.support.front_desk import front_desk

sample = cache(lambda name: read_instance(SAMPLE_INSTANCES / name, {}, offline=True))


@pytest.fixture
async def talk(tmp_path):
    """Opens a desk on the real graph: a sample by name, or the garage, with any settings over it."""
    async with AsyncExitStack() as stack:

        async def start(name=None, *, model=False, database=None, **settings):
            if name:
                own = sample(name).instance.model_dump(exclude={"churn", "channels", "texts"})
                knowledge = {package.id: package.content for package in sample(name).packages}
                settings = own | {"knowledge": knowledge} | settings
            url = database or f"sqlite:///{tmp_path / 'balcao.db'}"
            return await stack.enter_async_context(front_desk(url, model=model, **settings))

        yield start
