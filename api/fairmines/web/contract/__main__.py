"""`python -m fairmines.web.contract > openapi.yaml`"""

import sys

from fairmines.web.app import contract_yaml

sys.stdout.buffer.write(contract_yaml())
