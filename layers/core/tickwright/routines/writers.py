"""Who wrote a routine. Their contexts can be large, so they lie beside the routine's own item."""

from tickwright.platform.caller import Writer
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.records import ItemKey, Record
from tickwright.routines.definition import Definition, routine_partition
from tickwright.routines.routine import Routine


class WriterContexts(Record):
    kind = "writer_contexts"
    partition = Definition.partition

    tenant: str
    routine_id: str
    generation: str
    created: dict[str, str]
    updated: dict[str, str]

    @property
    def key(self) -> ItemKey:
        return _key(self.tenant, self.routine_id, self.generation)


def written_by(draft: Draft, routine: Routine, writer: Writer, *, is_new: bool = False) -> Routine:
    created = writer.context if is_new else writers_of(draft, routine)["created_by"].context
    if created or writer.context:
        contexts = WriterContexts(
            tenant=routine.tenant,
            routine_id=routine.id,
            generation=routine.generation,
            created=created,
            updated=writer.context,
        )
        (draft.create if is_new else draft.put)(contexts)
    elif routine.has_context:
        draft.delete(_key(routine.tenant, routine.id, routine.generation))
    bare = writer.changed(context={})
    return routine.changed(
        created_by=bare if is_new else routine.created_by,
        updated_by=bare,
        updated_at=draft.now,
        has_context=bool(created or writer.context),
    )


def writers_need(routine: Routine) -> tuple[ItemKey, ...]:
    return (_key(routine.tenant, routine.id, routine.generation),) if routine.has_context else ()


def writers_of(draft: Draft, routine: Routine) -> dict[str, Writer]:
    kept = next((draft.get_if_readable(WriterContexts, key) for key in writers_need(routine)), None)
    return {
        "created_by": routine.created_by.changed(context=kept.created if kept else {}),
        "updated_by": routine.updated_by.changed(context=kept.updated if kept else {}),
    }


def _key(tenant: str, routine_id: str, generation: str) -> ItemKey:
    return ItemKey(routine_partition(tenant, routine_id), f"G#{generation}#CONTEXTS")
