from tests import served

client = served.client
