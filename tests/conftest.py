def pytest_addoption(parser):
    parser.addoption("--accept", action="store_true", help="rewrite the snapshots of the pages")
