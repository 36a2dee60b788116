"""What dispatch does for recalls."""

from tickwright.platform.work.duties import Duties, Duty
from tickwright.recalls.enumeration import enumerate_page
from tickwright.recalls.recipients import advance_recipient, recipient_needs
from tickwright.releases.catalog.obligations import Obligation
from tickwright.releases.catalog.recipients import Recipient

RECALL_DUTIES: Duties = {
    Obligation: Duty(enumerate_page),
    Recipient: Duty(advance_recipient, recipient_needs),
}
