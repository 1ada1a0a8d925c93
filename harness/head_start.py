"""Lets a test's Python start as at a repeat visit, which costs a fraction of a first one.

Each test has an empty browser. So the file server stands in for the browser's cache of what
page/site/workers/shortcuts.js keeps: it has the unpacked files, and the first test leaves it the
snapshot. A worker that the service worker gives out knows nothing of this.
"""

import gzip
from functools import cache

PREFIX = b"""{
    const [find, keep, network] = [caches.match.bind(caches), Cache.prototype.put, fetch];
    const isShortcut = (url) => /\\/shortcuts\\/[a-z]+$/.test(url);
    const headers = {"X-Made-By": navigator.userAgent};
    caches.match = async (url, options) => {
        if (!isShortcut(url)) return find(url, options);
        const response = await network(url);
        return response.status === 200 ? new Response(response.body, {headers}) : undefined;
    };
    Cache.prototype.put = async function (url, response) {
        if (!isShortcut(url)) return keep.call(this, url, response);
        await network(url, {method: "PUT", body: await response.blob()});
    };
}
"""
"""Goes before a worker's script."""

SNAPSHOTS = {}
"""By the site's folder and the browser's name."""


@cache
def unpacked(folder, name):
    return gzip.decompress(next(folder.glob(f"packed/{name}-*")).read_bytes())
