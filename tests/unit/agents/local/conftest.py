from functools import cache

import pytest

from core.adapters.instance_files import read_instance
from core.agents.local.engine import LocalEngine
from core.agents.local.search import KnowledgeSearch
from core.evals.quality.local_engine import Dialogue
from core.resources import SAMPLE_INSTANCES


@pytest.fixture(scope="session")
def sample():
    return cache(lambda name: read_instance(SAMPLE_INSTANCES / name, {}))


@pytest.fixture(scope="session")
def talk(sample):
    """Starts a conversation with a sample, by name, or with an instance that has no knowledge."""

    @cache
    def engine(name):
        folder = sample(name)
        return LocalEngine(folder.instance, folder.packages, KnowledgeSearch(folder.packages))

    def start(business="gogenetic", **known):
        if isinstance(business, str):
            return Dialogue(engine(business), sample(business).instance, **known)
        return Dialogue(LocalEngine(business, (), KnowledgeSearch(())), business, **known)

    return start
