"""The people and programs outside the service. They act only through its routes."""

from tests.simulation.emulated import json_call
from tests.simulation.kernel import Mailbox, check
from tests.simulation.network import PLATFORM_HOST
from tests.simulation.users import crowds, operator, owners, releases, routines, workspaces
from tests.simulation.users.account import Account
from tickwright.platform.clock import MINUTE, SECOND
from tickwright.platform.ids import workspace_id_of

# Tick announces an overdue item at least every 15 minutes.
_TIME_TO_CATCH_UP = 25 * MINUTE


class Users:
    def __init__(self, history):
        self._history = history
        self._kernel, self._random, self._theme = history.kernel, history.random, history.theme
        self.given_secrets = []
        self.platform_secrets = [PLATFORM_HOST, operator.PLATFORM_HEADER]
        self.accounts = [Account(history, "acme"), Account(history, "bolt")]
        wanted = {"SecretId": history.settings.admin_key}
        self.admin_key = json_call("secretsmanager", "GetSecretValue", wanted)["SecretString"]
        self.operator = Account(history, None)  # who acts in no workspace
        self.operator.key = self.admin_key

    def account(self, id):
        return next(account for account in self.accounts if account.id == id)

    def set_up(self):
        for account in self.accounts:
            while account.key is None:
                workspaces.create_workspace(account)
        for name in operator.PLATFORM_TARGETS:
            operator.put_platform_target(self.operator, name)
        if self._theme.surfaces:
            releases.open_shop(self.accounts[0])
        for account in self.accounts if self._theme.confirming else ():
            releases.follow(account)
        for routine_id in routines.ROUTINE_IDS:
            routines.put_routine(self.accounts[0], routine_id)
        routines.put_routine(self.accounts[1])
        if self._theme.has_tokens:
            owners.open_up(self.accounts[0])

    def act(self):
        """Most of it in one workspace and on the beat, so that it meets slots and other users."""
        beat, actions, done = self._theme.beat, self._theme.actions, Mailbox(self._kernel)

        def perform(action, account):
            action(account)
            done.put(None)

        chosen = self._random.choices(list(actions), actions.values(), k=self._theme.acts)
        chosen += [crowds.arrive_in_a_crowd] if self._theme.crowd else []
        for action in chosen:
            after = beat * self._random.randint(1, self._theme.beats) - self._kernel.now % beat
            spread = self._random.choice([60, 60, 600, beat])
            account = self.accounts[self._random.random() < 0.15]
            after += self._random.randint(-spread, spread // 2)
            self._kernel.spawn(perform, action, account, after=after)
        for _ in chosen:
            done.get()
        owners.read_everything(self.accounts[0])

    def wind_down(self):
        """Waits for each schedule to catch up, then takes it away and lets go of every slot."""
        ledger, calm_since = self._history.ledger, self._kernel.now
        while scheduled := self._scheduled_routines():
            late = self._kernel.now > calm_since + _TIME_TO_CATCH_UP
            check(not late, 2, f"the routine {scheduled[0].id} never caught up with its schedule")
            for routine in scheduled:
                if not routine.next_slot or routine.next_run_at > calm_since:
                    patch = {"schedule": None, "paused": False}
                    self.as_admin(routine.tenant, "PATCH", f"/v1/routines/{routine.id}", patch)
            self._kernel.sleep(10 * SECOND)
        for routine in list(ledger.all("routine")):
            if routine.is_stopped:
                self.as_admin(routine.tenant, "POST", f"/v1/routines/{routine.id}/resume")
        for slot in list(ledger.all("slot")):
            if slot.expires_at is None and not slot.held_by_run:
                path = f"/v1/semaphores/{slot.gate}/slots/{slot.name}"
                self.as_admin(slot.tenant, "DELETE", path)

    def release_held_runs(self):
        """A routine can still disable itself, and then holds the runs that fall due.

        A run can still suspend itself for a month.
        """
        for routine in list(self._history.ledger.all("routine")):
            if routine.is_stopped and routine.held:
                self.as_admin(routine.tenant, "POST", f"/v1/routines/{routine.id}/resume")
        for run in list(self._history.ledger.open_runs.values()):
            if run.is_suspended and run.wake_at > self._kernel.now + 5 * MINUTE:
                self.as_admin(run.tenant, "POST", f"/v1/runs/{run.id}/signal")

    def _scheduled_routines(self):
        ledger = self._history.ledger
        tenants = [workspace.tenant for workspace in ledger.all("workspace")]
        routines = [each for each in ledger.all("routine") if each.tenant in tenants]
        routines = [each for each in routines if each.status != "finished"]
        return [each for each in routines if ledger.specs[each.definition_key].schedule]

    def as_admin(self, tenant, method, path, body=None):
        account = self.account(workspace_id_of(tenant))
        headers = {"Tickwright-Workspace": account.id}
        return account.send(method, path, body, key=self.admin_key, headers=headers)
