"""Two sessions whose edits became commits, for tests of what follows from `link`."""

from datetime import timedelta

from repositories import Repo
from transcripts import Claude
from transcripts.base import START

PULL_REQUEST = "https://github.com/acme/shop/pull/94"


def code(name, lines):
    return "".join(f"{name}_total_{n} = compute_{name}_amount({n}, rate)\n" for n in range(lines))


class LinkedWork:
    """In one turn `cart` writes two commits of 6 and 2 lines, and then it only talks.

    `tax` has a subagent write 4 lines on a branch, which are squashed as #94. A person adds 8 lines
    of their own, and removes one of the cart's.
    """

    def __init__(self, app, root):
        self.repo = repo = Repo(root)
        self.cart = self.write(Claude(cwd=str(root)).user("add a cart"), "cart", 6)
        self.write(self.cart, "price", 2).reply("added").user("any thoughts?").reply("none")
        self.tax = Claude(cwd=str(root), branch="tax", start=START + timedelta(minutes=10))
        self.tax.user("add tax").use("Task", {"prompt": "write the tax code"})
        subagent = Claude(self.tax.id, str(root), "tax", agent="a1", start=self.tax.clock)
        self.write(subagent.user("write the tax code"), "tax", 4).reply("written")
        self.tax.clock = subagent.clock
        self.tax.result("written", toolUseResult={"agentId": "a1"})
        self.tax.bash("gh pr create --fill", PULL_REQUEST).reply("opened")
        self.cart_commit = repo.commit("Add the cart", {"cart.py": code("cart", 6)})
        self.price_commit = repo.commit("Add prices", {"price.py": code("price", 2)})
        repo.git("checkout", "-q", "-b", "tax")
        self.original = repo.commit("Begin on tax", {"tax.py": code("tax", 4)})
        repo.git("checkout", "-q", "main")
        self.squash = repo.commit("Add tax (#94)", {"tax.py": code("tax", 4)})
        self.by_hand = repo.commit("Tidy", {"own.py": code("own", 8), "cart.py": code("cart", 5)})
        app.add(self.cart, self.tax, subagent)
        app.run("link", root)

    def write(self, session, name, lines):
        path = str(self.repo.root / f"{name}.py")
        return session.call("Write", {"file_path": path, "content": code(name, lines)})
